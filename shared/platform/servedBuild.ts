import { cameByBack, onReturn } from './onReturn.ts'

/** A page can stay open, or come from a copy, long after the lender has replaced or withdrawn the site. */

const TIMEOUT_MS = 30_000

/** Whether the web host still serves this page's build. Undefined when the host cannot be reached. */
export async function isBuildServed(): Promise<boolean | undefined> {
  const { build } = document.body.dataset
  // The pages of `hiram dev` have no id.
  if (!build) return true
  const controller = new AbortController()
  setTimeout(() => controller.abort(), TIMEOUT_MS)
  try {
    const response = await fetch(location.pathname, {
      cache: 'no-cache',
      redirect: 'manual',
      // The service worker knows this request by its header.
      headers: { 'x-hiram-build': build },
      signal: controller.signal,
    })
    return response.ok && (await response.text()).includes(`data-build="${build}"`)
  } catch {
    return undefined
  }
}

/** For a page that states prices or legal terms. It gives way to a deploy when the borrower or the signal comes back. */
export function followDeploys(): void {
  let isAsking = false
  async function giveWay(): Promise<void> {
    // Back to a restored page is reported twice.
    if (isAsking) return
    isAsking = true
    if ((await isBuildServed()) === false) location.reload()
    isAsking = false
  }
  onReturn(giveWay)
  window.addEventListener('online', giveWay)
  // Back may also load the page from the browser's cache, without asking the host.
  if (cameByBack()) giveWay()
}
