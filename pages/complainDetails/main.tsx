import { mount } from '../../shared/screen/mount.tsx'
import { ComplaintDetails } from './ComplaintDetails.tsx'

export default mount(<ComplaintDetails />)
