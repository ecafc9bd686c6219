import { mount } from '../../shared/screen/mount.tsx'
import { ComplaintList } from './ComplaintList.tsx'

export default mount(<ComplaintList />)
