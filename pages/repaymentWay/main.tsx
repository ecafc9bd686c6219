import { mount } from '../../shared/screen/mount.tsx'
import { PaymentWay } from './PaymentWay.tsx'

export default mount(<PaymentWay />)
