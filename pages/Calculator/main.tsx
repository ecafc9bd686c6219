import { hydrate } from '../../shared/screen/mount.tsx'
import { Calculator } from './Calculator.tsx'

export default hydrate(<Calculator />)
