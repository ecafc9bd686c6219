import { hydrate } from '../../shared/screen/mount.tsx'
import { Download } from './Download.tsx'

export default hydrate(<Download />)
