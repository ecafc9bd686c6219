import { mount } from '../../shared/screen/mount.tsx'
import { RepayPrompt } from './RepayPrompt.tsx'

export default mount(<RepayPrompt />)
