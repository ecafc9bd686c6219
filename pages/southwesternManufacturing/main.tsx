import { mount } from '../../shared/screen/mount.tsx'
import { LoginFailed } from './LoginFailed.tsx'

export default mount(<LoginFailed />)
