import { expect, onTestFinished, test, vi } from 'vitest'
import { specifiedWith } from '../../../../shared/config/sample.ts'
import { buildSite } from '../../../../shared/tooling/build/buildSite.ts'
import { languageFindings } from '../../../../shared/tooling/content/coverage.ts'
import { SLOT_NAMES } from '../../../../shared/tooling/extending/ownCode.ts'
import { scratchFolder } from '../../../support/scratch.ts'

const lender = (files, config = {}) =>
  specifiedWith({ language: 'en', content: scratchFolder(files), ...config })
const build = (files, only: string[], config = {}) =>
  buildSite(lender(files, config), { only, languages: ['en', 'fil'] })

const EMPTY = 'export default () => null'
const screen = (body: string) => `import { linkTo, Screen, t } from 'hiram/ui'\nexport default () =>\n${body}`

test.each([
  [{ 'slots/orders.tsx': EMPTY }, /orders.tsx:1: There is no slot "orders". Did you mean "order"/],
  [{ 'slots/banner.tsx': EMPTY }, /banner.tsx:1: .* Name it after one of top, home, order/],
  [{ 'slots/order.ts': EMPTY }, /order.ts:1: .* A slot is one file, slots\/order.tsx/],
  [{ 'slot/order.tsx': EMPTY }, /slot:1: .* Rename it to slots/],
  [{ 'themes.css': '' }, /themes.css:1: .* Rename it to theme.css/],
  [{ 'slots/order.tsx': '\nexport function Promo() {}' }, /order.tsx:2: This has no default export. Write/],
  [{ 'screens/refer.tsx': '\n\nexport default () => <p>' }, /refer.tsx:3: .* Correct the syntax/],
  [{ 'screens/inof.tsx': EMPTY }, /inof.tsx:1: \/inof already leads to the screen \/inOf. Rename/],
  [{ 'screens/fil.tsx': EMPTY }, /fil.tsx:1: The site itself needs \/fil. Rename/],
  [{ 'screens/faq.tsx': EMPTY, 'pages/faq.md': '# FAQ' }, /faq.tsx:1: \/faq already leads to pages\/faq.md/],
  [{ 'screens/refer.tsx': EMPTY }, /refer.tsx:1: .* Put all of it inside <Screen/],
  [
    { 'screens/refer.tsx': screen('<Screen title={window.name} />') },
    /refer.tsx:3: window is not defined. .* an effect/,
  ],
  [
    { 'screens/refer.tsx': screen("t('own.title')") },
    /^\S*refer.tsx:3: "own.title" is not a message. Add it to messages\/en.json.$/,
  ],
  [
    { 'messages/en.json': '{\n"own.hi": "Hi {name" }', 'messages/fil.json': '{ "own.hi": "Uy {name}" }' },
    /en.json:2: "own.hi" cannot be read.*\n\nThe content folder has 1 mistake/,
  ],
  [{ 'messages/fil.json': '{\n"own.title": "Pamagat" }' }, /fil.json:2: "own.title" .* add it to en.json/],
  [
    { 'messages/en.json': '{ "own.hi": "Hi {name}" }', 'messages/fil.json': '{ "own.hi": "Kumusta" }' },
    /fil.json:1: "own.hi" has lost {name}/,
  ],
  [
    {
      'slots/top.tsx': `import './a.css'\n${EMPTY}`,
      'slots/a.css': '\np { background: url(b.png) }',
      'screens/refer.tsx': screen('<Screen title="A" />'),
    },
    /a.css:2: There is no file "b.png"/,
  ],
])('%j stops the build with its file, line and fix', async (files, message) => {
  await expect(build(files, ['refer'])).rejects.toThrow(message)
})

test("a screen is built in each language, with its title, its links and the theme's font", async () => {
  const files = await build(
    {
      'screens/refer.tsx': screen(`<Screen title={t('own.title')}><a href={linkTo('/inOf')} /></Screen>`),
      'messages/en.json': '{ "own.title": "Friends & you", "own.other": "Not carried" }',
      'messages/fil.json': '{ "own.title": "Mga kaibigan" }',
      'theme.css': '@font-face { font-family: A; src: url("fonts/My Font.woff2?v=2") }',
      'fonts/My Font.woff2': 'wOF2',
    },
    ['refer'],
    { site: { basePath: '/h5' }, routes: { '/inOf': '/order' } },
  )
  const [, font] = /url\(\/h5\/([^)]+)\)/.exec(files.get('fil/refer.html'))
  expect(String(files.get(font))).toBe('wOF2')
  expect(files.get('refer.html')).toContain('<title>Friends &amp; you</title>')
  expect(files.get('refer.html')).not.toContain('Not carried')
  expect(files.get('fil/refer.html')).toMatch(/<title>Mga kaibigan<.*href="\/h5\/fil\/order"/s)
})

test('the launch check names a message that was added in English alone', () => {
  expect(languageFindings(lender({ 'messages/en.json': '{ "own.title": "A" }' }))).toMatchObject([
    { subject: 'Filipino (fil)', problem: expect.stringContaining('"own.title"') },
  ])
})

test("a slot's code and styles go to its own screen, and change no byte of another", async () => {
  const only = ['inOf', 'theHad']
  const plain = await build({}, only)
  const files = await build(
    {
      'slots/order.tsx': `import './a.css'\nexport default () => 'Promo!'`,
      'slots/a.css': '.promo { top: 0 }',
    },
    only,
  )
  expect(files.get('inOf.html')).toMatch(/\.promo{.*Promo!/s)
  const butItsId = (site) => site.get('theHad.html').replace(/data-build="[^"]+"/, '')
  expect(butItsId(files)).toBe(butItsId(plain))
  expect(plain.get('inOf.html')).not.toMatch(/slot/i)
})

test.each([
  ['when it is imported', `\nwindow.chat.start()\n${EMPTY}`],
  ['when it is drawn', 'export default () =>\nwindow.name'],
])('a footer that throws %s is left out and reported once', async (_, footer) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const files = await build({ 'slots/footer.tsx': footer }, ['About'])
  expect(files.get('About.html')).toContain('<div class="footer-slot"></div>')
  expect(warn.mock.calls).toEqual([
    [expect.stringMatching(/footer.tsx:2: window is not defined.*\n.* left out/)],
  ])
})

test('each slot is in the screens that the manual names', async () => {
  const slots = {
    main: ['top', 'home'],
    inOf: ['top', 'order'],
    theHad: ['top', 'repay'],
    theWith: ['top', 'confirm'],
    paymentResult: ['top', 'receipt'],
    engineersWestward: ['top', 'support'],
    setting: ['top', 'settings'],
    About: ['footer'],
  }
  const own = SLOT_NAMES.map((name) => [`slots/${name}.tsx`, `export default () => 'Drawn in ${name}'`])
  const features = { loans: true, payments: true, login: true }
  const files = await build(Object.fromEntries(own), Object.keys(slots), { features })
  for (const [page, names] of Object.entries(slots))
    expect(
      files
        .get(`${page}.html`)
        .match(/(?<=Drawn in )\w+/g)
        .sort(),
      page,
    ).toEqual(names.toSorted())
  expect(new Set(Object.values(slots).flat())).toEqual(new Set(SLOT_NAMES))
})
