import { mount } from '../../shared/screen/mount.tsx'
import { Recommendations } from './Recommendations.tsx'

export default mount(<Recommendations />)
