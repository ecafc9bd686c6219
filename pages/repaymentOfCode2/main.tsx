import { mount } from '../../shared/screen/mount.tsx'
import { SavedCode } from './SavedCode.tsx'

export default mount(<SavedCode />)
