import { PrivacyPolicy } from '../../shared/legal/PrivacyPolicy.tsx'
import { titleOf } from '../../shared/legal/titleOf.ts'
import { Screen } from '../../shared/ui/Screen.tsx'

export default (
  <Screen title={titleOf('privacy')}>
    <PrivacyPolicy />
  </Screen>
)
