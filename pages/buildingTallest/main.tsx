import { mount } from '../../shared/screen/mount.tsx'
import { RepayByPeriod } from './RepayByPeriod.tsx'

export default mount(<RepayByPeriod />)
