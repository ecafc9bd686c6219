import { site } from '../../shared/config/settings.ts'
import { PrivacyPolicy } from '../../shared/legal/PrivacyPolicy.tsx'
import { SitePage } from '../../shared/site/SitePage.tsx'
import { siteText } from '../../shared/site/text.ts'
import { ExternalPolicy } from './ExternalPolicy.tsx'
import '../../shared/site/wideLegal.css'

export default (
  <SitePage page="sitePolicy" title={siteText.sitePolicy}>
    {site.policyUrl ? <ExternalPolicy url={site.policyUrl} /> : <PrivacyPolicy />}
  </SitePage>
)
