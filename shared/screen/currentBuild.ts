import { t } from '../messages/t.ts'
import { showWait, toast } from '../platform/notices.ts'
import { isBuildServed } from '../platform/servedBuild.ts'

/** Time to read why the page reloads. */
const READING_MS = 4000

/** Call it before the borrower agrees to terms. When this is false, the borrower has been told why. */
export async function isCurrentBuild(): Promise<boolean> {
  const endWait = showWait(t('common.loading'))
  const isCurrent = await isBuildServed()
  endWait()
  if (isCurrent === undefined) toast(t('failure.offline'))
  if (isCurrent === false) {
    const endNotice = showWait(t('common.outOfDate'))
    await new Promise((resolve) => setTimeout(resolve, READING_MS))
    endNotice()
    // A reload keeps the scroll position, and the new page is to be read from its top.
    scrollTo(0, 0)
    location.reload()
  }
  return isCurrent === true
}
