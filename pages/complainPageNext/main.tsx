import { mount } from '../../shared/screen/mount.tsx'
import { ComplaintForm } from './ComplaintForm.tsx'

export default mount(<ComplaintForm />)
