import { applicationOf } from '../../shared/tooling/sandbox/application/application.ts'
import { standingCode } from '../../shared/tooling/sandbox/codes.ts'
import { membershipOf } from '../../shared/tooling/sandbox/members.ts'

export const NAMES = ['Ana', 'Ben']
export const EXPIRED = '.expired'

/** One of the two who share the phone. */
export function personOf(sandbox, index: number, { scenario, usesCookie, hasUserIds }) {
  const [name, userId, phone] = [NAMES[index], `${index + 1}`, `0917555${7301 + index}`]
  const borrower = sandbox.borrower(`${scenario}.${name}`)
  Object.assign(membershipOf(borrower), { userId, phone, usesCookie })
  const { answers } = applicationOf(borrower)
  if (answers.fullName) answers.fullName = `${name} Santos`
  const order = borrower.loans.at(-1)
  let [token, texts] = [borrower.token, 0]

  const session = () => (hasUserIds ? { token, userId } : { token })
  return {
    name,
    phone,
    borrower,
    /** What their latest text message carries. */
    session,
    newSession() {
      token = `${borrower.token}.${++texts}`
      sandbox.borrowers.set(token, borrower)
      return session()
    },
    /** A link that the server no longer takes. */
    expiredSession() {
      sandbox.borrowers.set(`${borrower.token}${EXPIRED}`, borrower)
      return { ...session(), token: `${borrower.token}${EXPIRED}` }
    },
    userId,
    /** A link of `STARTS`, for their own order. */
    linkTo: (link: string, values = {}) =>
      link
        .replace('ORDER', order ? `productId=${order.product.id}&orderId=${order.orderId}` : '')
        .replace('CODE', () => standingCode(borrower, order, 'repayment').payCode) +
      `&${new URLSearchParams(values)}`,
  }
}
