import { hydrate } from '../../shared/screen/mount.tsx'
import { Preview } from './Preview.tsx'

export default hydrate(<Preview />)
