import { openBrowser } from './browser.ts'
import { openLender } from './lender.ts'
import { inWords } from './steps.ts'
import { walk } from './walk.ts'

/** WALKS walks, from the seed SEED on. SEED alone replays that walk, and prints its steps. */
const first = Number(process.env.SEED || 1)
const count = Number(process.env.WALKS || (process.env.SEED ? 1 : 30))
if (!Number.isSafeInteger(first) || !Number.isSafeInteger(count) || count < 1)
  throw new Error('SEED and WALKS are whole numbers, and WALKS is at least 1.')

const PATIENCE_MS = 120_000
const kindOf = (fault = '') => fault.replace(/\d[\d,.]*/g, '#')

const lender = await openLender()
const browser = await openBrowser()
const rig = { lender, browser }

function take(seed: number, given?) {
  let timer: NodeJS.Timeout
  const overdue = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`Seed ${seed} never came to rest.`)), PATIENCE_MS)
  })
  return Promise.race([walk(rig, seed, given), overdue]).finally(() => clearTimeout(timer))
}

/** Leaves out each step, and then each trouble on the line, that the fault does not need. */
async function shrink(seed: number, failed) {
  let shortest = failed
  for (const simplify of [() => [], ({ line, ...step }) => line && [step]]) {
    for (let index = shortest.steps.length - 1; index >= 0; index--) {
      const { steps } = shortest
      const simpler = steps[index] && simplify(steps[index])
      const tried = simpler && (await take(seed, steps.toSpliced(index, 1, ...simpler)))
      if (kindOf(tried?.fault) === kindOf(failed.fault)) shortest = tried
    }
  }
  return shortest
}

function print(seed: number, { start, steps, fault, text }) {
  const path = steps.map((step, index) => `  ${index + 1}. ${inWords(step)}`)
  const lines = [
    `SEED=${seed}: ${fault ?? 'no fault'}`,
    `  From ${start}`,
    ...path,
    `  On screen: ${text.slice(0, 300)}`,
  ]
  console.log(`${lines.join('\n')}\n`)
}

const tally = { failed: 0, steps: 0, sending: 0, repeating: 0 }
const [kinds, visits, features] = [new Set(), {}, {}]
const inRows = (counts) =>
  Object.entries(counts)
    .sort()
    .map((row) => row.join(' '))
    .join(', ')
try {
  for (let seed = first; seed < first + count; seed++) {
    const taken = await take(seed)
    const { fault, steps, calls, screens, met } = taken
    tally.steps += steps.length
    tally.sending += Number(calls.length > 0)
    tally.repeating += Number(
      calls.some((call) => calls.some(({ key, step }) => key === call.key && step !== call.step)),
    )
    for (const screen of screens) if (screen) visits[screen] = (visits[screen] ?? 0) + 1
    for (const one of met) features[one] = (features[one] ?? 0) + 1
    if (fault && kinds.has(kindOf(fault))) console.log(`SEED=${seed}: ${fault}\n`)
    else if (fault || count === 1)
      print(seed, fault && !process.env.WHOLE ? await shrink(seed, taken) : taken)
    if (fault) tally.failed++
    kinds.add(kindOf(fault))
    if ((seed - first + 1) % 10 === 0) console.log(`${seed - first + 1} walks, ${tally.failed} failed`)
  }
} finally {
  await Promise.all([browser.close(), lender.close()])
}
console.log(`Walks by screen: ${inRows(visits)}`)
console.log(`Walks by what happened: ${inRows(features)}`)
console.log(
  `${count} walks of ${tally.steps} steps: ${tally.sending} sent a money call, ${tally.repeating} repeated one, ${tally.failed} failed.`,
)
// Walks that never reach one of these would pass whatever the screens did there.
const unmet = ['sent payment', 'a page from the worker', 'a page from the page cache'].filter(
  (one) => count >= 30 && !features[one],
)
if (unmet.length) console.log(`No walk met: ${unmet.join(', ')}.`)
process.exitCode = tally.failed || unmet.length ? 1 : 0
