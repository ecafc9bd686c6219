import { AccountScreen } from '../../shared/account/AccountScreen.tsx'
import { wording } from '../../shared/config/wording.ts'
import { mount } from '../../shared/screen/mount.tsx'

const text = wording({ title: { en: 'Bind card', fil: 'I-link ang card' } })

export default mount(<AccountScreen title={text.title} />)
