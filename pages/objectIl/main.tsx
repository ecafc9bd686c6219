import { mount } from '../../shared/screen/mount.tsx'
import { RepayChoice } from './RepayChoice.tsx'

export default mount(<RepayChoice />)
