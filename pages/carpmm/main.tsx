import { mount } from '../../shared/screen/mount.tsx'
import { PaymentGuide } from './PaymentGuide.tsx'

export default mount(<PaymentGuide />)
