import { mount } from '../../shared/screen/mount.tsx'
import { LinkedCode } from './LinkedCode.tsx'

export default mount(<LinkedCode />)
