import { cpus } from 'node:os'
import { chromium } from '@playwright/test'
import { routes } from '../../shared/routes.ts'
import { launchOptions } from '../browser/support/chromium.ts'
import { type Load, measure, median } from './measure.ts'
import { serveFloor, serveHiram, withFewerRows } from './servers.ts'

const RUNS = Number(process.env.RUNS ?? 5)
const NETWORKS = [
  { kbits: 400, latency: 400 },
  { kbits: 280, latency: 800 },
]
/** Each marker is in the sandbox's reply and nowhere in the page. */
const SCREENS = [
  { path: '/inOf', marker: 'Sahod Cash', after: '/theWith' },
  { path: '/theHad', marker: 'Sahod Cash', after: '/inOf' },
  { path: '/theWith', marker: 'Sahod Cash', after: '/Generals' },
  { path: '/complaintList', marker: 'second instalment', after: '/toBuilding' },
]

const [floor, hiram, react] = [await serveFloor(), await serveHiram('preact'), await serveHiram('react')]
const browser = await chromium.launch(launchOptions())

/** The variants take turns, so that a slow moment of the machine falls on all of them. */
async function medians(loads: Load[]) {
  const runs = loads.map(() => [])
  for (let run = 0; run < RUNS; run++) {
    for (const [index, load] of loads.entries()) runs[index].push(await measure(browser, load))
  }
  return runs.map((results) => (figure: string) => median(results.map((result) => result[figure])))
}

const row = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`)
const ms = (time: number) => `${Math.round(time).toLocaleString('en')} ms`

function table(title: string, ...heads: string[]) {
  console.log(`\n${title}\n`)
  row(...heads)
  row(...heads.map(() => '---'))
}

async function loading() {
  for (const network of NETWORKS) {
    table(
      `${network.kbits} kbit/s, ${network.latency} ms a request`,
      'Screen',
      'Floor',
      'Hiram, cold',
      'Hiram, next screen',
      'React, cold',
      'Floor, first paint',
      'Hiram, first paint',
    )
    for (const { path, marker, after } of SCREENS) {
      const from = ({ origin }) => ({ address: `${origin}${path}?token=demo`, marker, network })
      const [bare, ...others] = await medians([
        from(floor),
        from(hiram),
        { ...from(hiram), after: hiram.origin + after },
        from(react),
      ])
      const against = (figure: string) => (result) =>
        `${ms(result(figure))} (${(result(figure) / bare(figure)).toFixed(2)}×)`
      row(
        `\`${path}\``,
        ms(bare('data')),
        ...others.map(against('data')),
        ms(bare('paint')),
        against('paint')(others[0]),
      )
    }
  }
}

async function everyScreen() {
  const results = []
  for (const { path } of Object.values(routes)) {
    results.push({
      path,
      ...(await measure(browser, { address: hiram.origin + path, network: NETWORKS[0] })),
    })
  }
  const worst = (figure: string) => results.reduce((most, one) => (one[figure] > most[figure] ? one : most))
  table(`The worst of all ${results.length} screens`, 'Figure', 'Value', 'Screen')
  row('Layout shift', worst('shift').shift.toFixed(4), `\`${worst('shift').path}\``)
  row('Script heap', `${(worst('heap').heap / 1e6).toFixed(1)} MB`, `\`${worst('heap').path}\``)
}

async function manyRows() {
  table('From the reply to the rows on screen', 'Screen', 'Rows', 'Time', 'Rows', 'Time', 'Ratio')
  for (const [route, scenario, rows] of [
    [routes.complaintList, 'manyComplaints', 200],
    [routes.confirm, 'longPlan', 120],
  ] as const) {
    const tokens = [await withFewerRows(scenario, route.firstCall, rows / 10), scenario]
    const { marker } = SCREENS.find(({ path }) => path === route.path)
    // The reply must come after the script for this to be render time, so the shared files are cached.
    const after = `${hiram.origin}/engineersWestward`
    const [few, many] = await medians(
      tokens.map((token) => ({
        address: `${hiram.origin}${route.path}?token=${token}`,
        marker,
        after,
        network: NETWORKS[0],
      })),
    )
    row(
      `\`${route.path}\``,
      `${rows / 10}`,
      ms(few('render')),
      `${rows}`,
      ms(many('render')),
      `${(many('render') / few('render')).toFixed(1)}×`,
    )
  }
}

console.log(
  `Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}, CPU slowed 4×, gzip, median of ${RUNS}`,
)
const parts = { loading, everyScreen, manyRows }
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[name]()
await Promise.all([browser, floor, hiram, react].map((running) => running.close()))
