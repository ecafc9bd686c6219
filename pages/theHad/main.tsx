import { mount } from '../../shared/screen/mount.tsx'
import { Repay } from './Repay.tsx'

export default mount(<Repay />)
