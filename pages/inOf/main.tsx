import { mount } from '../../shared/screen/mount.tsx'
import { OrderDetails } from './OrderDetails.tsx'

export default mount(<OrderDetails />)
