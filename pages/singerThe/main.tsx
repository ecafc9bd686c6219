import { mount } from '../../shared/screen/mount.tsx'
import { RepayWithDelay } from './RepayWithDelay.tsx'

export default mount(<RepayWithDelay />)
