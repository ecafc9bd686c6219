import { followHashRoute, followNearMiss } from '../../shared/platform/recoverRoute.ts'
import { startSitePage } from '../../shared/site/startSitePage.ts'

if (!followHashRoute() && !followNearMiss()) startSitePage()
