import { startSitePage } from '../../shared/site/startSitePage.ts'

startSitePage()
