import { mount } from '../../shared/screen/mount.tsx'
import { ComplaintHome } from './ComplaintHome.tsx'

export default mount(<ComplaintHome />)
