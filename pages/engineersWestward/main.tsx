import { mount } from '../../shared/screen/mount.tsx'
import { CustomerService } from './CustomerService.tsx'

export default mount(<CustomerService />)
