import { AboutUs } from '../../shared/legal/AboutUs.tsx'
import { SitePage } from '../../shared/site/SitePage.tsx'
import { siteText } from '../../shared/site/text.ts'
import './wideAbout.css'

export default (
  <SitePage page="siteAbout" title={siteText.siteAbout}>
    <AboutUs />
  </SitePage>
)
