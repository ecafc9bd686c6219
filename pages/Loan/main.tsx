import { LoanTerms } from '../../shared/legal/LoanTerms.tsx'
import { SitePage } from '../../shared/site/SitePage.tsx'
import { siteText } from '../../shared/site/text.ts'
import '../../shared/site/wideLegal.css'

export default (
  <SitePage page="siteTerms" title={siteText.siteTerms}>
    <LoanTerms />
  </SitePage>
)
