import { LoanTerms } from '../../shared/legal/LoanTerms.tsx'
import { titleOf } from '../../shared/legal/titleOf.ts'
import { Screen } from '../../shared/ui/Screen.tsx'

export default (
  <Screen title={titleOf('terms')}>
    <LoanTerms />
  </Screen>
)
