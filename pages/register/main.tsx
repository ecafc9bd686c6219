import { hydrate } from '../../shared/screen/mount.tsx'
import { Register } from './Register.tsx'

export default hydrate(<Register />)
