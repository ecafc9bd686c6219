import { mount } from '../../shared/screen/mount.tsx'
import { Product } from './Product.tsx'

export default mount(<Product />)
