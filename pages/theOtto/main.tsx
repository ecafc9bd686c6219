import { AboutUs } from '../../shared/legal/AboutUs.tsx'
import { LenderFacts } from '../../shared/legal/LenderFacts.tsx'
import { titleOf } from '../../shared/legal/titleOf.ts'
import { Screen } from '../../shared/ui/Screen.tsx'

export default (
  <Screen title={titleOf('about')}>
    <AboutUs />
    <LenderFacts />
  </Screen>
)
