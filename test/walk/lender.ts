import { closeSession, logIn, sendLoginCode } from '../../shared/api/adapters/spec/login.ts'
import { sandboxMiddleware } from '../../shared/tooling/sandbox/middleware.ts'
import { createSandbox } from '../../shared/tooling/sandbox/sandbox.ts'
import { tokenOf } from '../../shared/tooling/sandbox/tokens.ts'
import { listen } from '../../shared/tooling/serve.ts'
import { moneyCallOf, pathOf } from './moneyCalls.ts'
import { EXPIRED, personOf } from './people.ts'
import { config, releases } from './site.ts'

const WAY_IN = [sendLoginCode, logIn].map(pathOf)

/** The site and the sandbox, behind a line that misbehaves as the visit's step says. */
export async function openLender() {
  const [first, second] = await releases()
  let visit = {}

  function faultFor({ path, fields }, isMoney: boolean, person) {
    const { fault, hitsAll } = visit.step?.line ?? {}
    const isHit = isMoney || hitsAll || path === pathOf(closeSession)
    // The sandbox would take a stranger for its demo borrower.
    return (isHit && fault) || (person && !fields.token?.endsWith(EXPIRED) ? undefined : 'signedOut')
  }

  async function answer(request) {
    const { people, step, calls, sandbox } = visit
    const { path, headers, fields } = request
    if (path.startsWith('/sandbox/')) return sandbox.answer(request)
    const token = tokenOf(request)
    const borrower = sandbox.borrower(token)
    const person = people.find((one) => one.borrower === borrower)
    const cookie = tokenOf({ headers, fields: {} })
    const cookieOwner = cookie && people.find((one) => one.borrower === sandbox.borrower(cookie))
    const money = person && moneyCallOf(request, person)
    const fault = WAY_IN.includes(path) ? undefined : faultFor(request, money, person)
    const before = { loans: borrower.loans.length, payments: borrower.payments.length }
    borrower.faults = fault && fault !== 'slow' ? [{ kind: fault }] : []
    const reply = await sandbox.answer(request)
    const key = headers['idempotency-key']
    calls.push({
      ...JSON.parse(headers['x-walk']),
      ...money,
      path,
      fields,
      token,
      cookieOwner,
      key,
      step,
      fault,
      person: WAY_IN.includes(path) ? undefined : person,
      status: reply.status,
      loan: money && borrower.loans[before.loans],
      payment: money && borrower.payments[before.payments],
    })
    // The page's probe holds back a slow reply, and notes whom it has heard of.
    if (fault === 'slow') reply.headers['x-slow'] = (money && key) || ''
    if (person && reply.status === 200 && /^slow|^undefined/.test(fault))
      reply.headers['x-whose'] = person.name
    return reply
  }

  const { origin, close } = await listen(
    Number(process.env.PORT ?? 0),
    (request, _, next) => {
      delete request.headers['accept-encoding'] // on loopback it only costs time
      next()
    },
    sandboxMiddleware(config, { takes: (path) => visit.sandbox.takes(path), answer }),
    (request, response, next) => {
      const { fault, hitsAll } = visit.step?.line ?? {}
      if (fault === 'offline' && hitsAll) response.destroy()
      else visit.release.serve(request, response, next)
    },
  )

  return {
    origin,
    close,
    /** New books, with these borrowers. */
    receive(borrowers) {
      const sandbox = createSandbox(config)
      visit = {
        sandbox,
        people: borrowers.map((one, index) => personOf(sandbox, index, one)),
        calls: [],
        release: first,
        deploy() {
          visit.release = visit.release === first ? second : first
        },
      }
      return visit
    },
  }
}
