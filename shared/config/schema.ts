import * as v from 'valibot'
import { BRIDGE_ACTIONS, SESSION } from './names.ts'
import * as product from './productSchema.ts'
import specified from './specified.json' with { type: 'json' }
import * as is from './values.ts'
import { section, setting } from './values.ts'

/** Each setting with its default. Those that `facts.ts` lists have none, and take the sample's value here. */

const brand = section('How the site looks.', {
  name: setting(
    is.words,
    specified.brand.name,
    "The name that borrowers know. Unless set, the company's. Sent as appName at registration.",
  ),
  logo: setting(
    is.imageFile,
    '',
    'An SVG, PNG, WebP or JPEG file, relative to this config. Empty uses our mark.',
  ),
  colors: section('Design tokens. Tints and shades are derived from them.', {
    primary: setting(is.colour, '#5454FF', 'Main buttons, links and illustrations.'),
    onPrimary: setting(is.colour, '#FFFFFF', 'Text on the primary colour.'),
    disabled: setting(is.colour, '#CCCCCC', 'Buttons that cannot be pressed.'),
    background: setting(is.colour, '#F4F5FA', 'The page behind the cards.'),
    text: setting(is.colour, '#171A2E', 'Body text.'),
  }),
})

const company = section('Legal facts, shown in the footer, the landing page and the legal texts.', {
  name: setting(is.words, specified.company.name, 'Registered corporate name.'),
  secRegistration: setting(is.words, specified.company.secRegistration, 'SEC registration number.'),
  certificateOfAuthority: setting(
    is.words,
    specified.company.certificateOfAuthority,
    'Certificate of Authority number.',
  ),
  address: setting(is.words, specified.company.address, 'Office address.'),
  phone: setting(is.words, specified.company.phone, 'Service phone, also used when the server sends none.'),
  email: setting(is.email, specified.company.email, 'Service e-mail.'),
  grievanceOfficer: setting(is.words, 'Data Protection Officer', 'Name or title of the grievance officer.'),
  grievanceEmail: setting(is.email, specified.company.grievanceEmail, "The grievance officer's e-mail."),
  regulator: section('Where a borrower can take a complaint next.', {
    name: setting(is.words, 'Securities and Exchange Commission', "The regulator's name."),
    url: setting(is.webAddress, 'https://imessage.sec.gov.ph', 'Its complaint page.'),
    phone: setting(is.words, '1-4732', 'Its hotline.'),
  }),
})

const days = is.whole(0, 3650)

const loan = section('Rates and terms, for the calculator, the late-payment example and the legal texts.', {
  dailyRatePercent: setting(
    product.dailyRatePercent,
    specified.loan.dailyRatePercent,
    'Simple interest a day, in percent.',
  ),
  interestOn: setting(
    product.interestOn,
    'principal',
    'What bears interest: the whole "principal" for the whole term, or the outstanding "balance".',
  ),
  every: setting(
    product.every,
    '30days',
    'How often a payment is due. "payday" is the 15th and the month\'s last day.',
  ),
  instalments: setting(
    product.instalments,
    'equalPrincipal',
    'What stays the same in each payment: the principal that it repays, or its whole amount.',
  ),
  fees: setting(
    product.fees,
    [],
    'Fees and taxes. Each has a name, when it is taken, and one of percent, amount (in pesos) and stampTax.',
  ),
  products: setting(
    product.products,
    [],
    "Several products, the main one first. Each has your server's id and a name, and may override the price, periods, maxAmount and late.",
  ),
  periods: setting(
    product.periods,
    specified.loan.periods,
    "The calculator's terms in days. The first is the default.",
  ),
  maxAmount: setting(product.maxAmount, 1_000_000, 'The largest amount that the calculator takes, in pesos.'),
  minDays: setting(
    is.whole(1, 3650),
    specified.loan.minDays,
    'Shortest term. Unless set, the least of the periods.',
  ),
  maxDays: setting(
    is.whole(1, 3650),
    specified.loan.maxDays,
    'Longest term. Unless set, the most of the periods.',
  ),
  minimumAge: setting(is.whole(18, 99), 18, 'Applicants must be over this age.'),
  decisionDays: setting(days, 1, 'Days to decide on an application.'),
  creditFromDays: setting(days, 1, 'Soonest that funds are credited after acceptance.'),
  creditToDays: setting(days, 3, 'Latest that funds are credited after acceptance.'),
  coolingOffDays: setting(days, 3, 'Days in which a borrower may cancel. 0 offers none.'),
  changeNoticeDays: setting(days, 3, 'Days to report a new name, birth date or address.'),
  assignmentNoticeDays: setting(days, 7, "Business days' notice before a loan is assigned."),
  unpaidJudgmentDays: setting(days, 10, 'Days after which an unpaid judgment is a default.'),
  prepayment: section('When a borrower may repay early. Both 0 means at any time.', {
    afterTermPercent: setting(is.between(0, 100), 0, 'Share of the term that must have passed.'),
    afterDays: setting(days, 0, 'Days that must have passed since release.'),
  }),
  late: section('What paying late costs.', {
    newClientFee: setting(
      product.pesos,
      specified.loan.late.newClientFee,
      'One-time fee for a first loan, in pesos.',
    ),
    repeatClientFee: setting(
      product.pesos,
      specified.loan.late.repeatClientFee,
      'One-time fee for a repeat client, in pesos.',
    ),
    tiers: setting(
      product.lateTiers,
      specified.loan.late.tiers,
      'Daily penalty on the unpaid amount, by day late, in rising order.',
    ),
    capPercent: setting(
      product.lateCapPercent,
      0,
      'Late charges stop at this share of the unpaid amount. 0 is no cap.',
    ),
  }),
})

const screens = section('Behaviour that lenders choose.', {
  agreementTicked: setting(is.yesOrNo, false, 'Whether the loan agreement box starts ticked.'),
  storePrompt: setting(
    v.picklist(['afterStars', 'afterPayoff', 'never'], 'use "afterStars", "afterPayoff" or "never"'),
    'afterPayoff',
    'When the app-store prompt comes: "afterStars"; "afterPayoff", once a year on a settled order and never with our stars; or "never".',
  ),
  storePromptFromStars: setting(
    is.whole(1, 5),
    4,
    'With "afterStars", the fewest stars that lead to the app-store prompt.',
  ),
  complaintReplyDays: setting(is.whole(1, 90), 3, 'Weekdays within which a complaint is answered.'),
})

const phone = section('Mobile numbers.', {
  accept: setting<('ph' | 'cn')[]>(
    is.listOf(v.picklist(['ph', 'cn'], 'use "ph" or "cn"'), 1),
    ['ph'],
    'ph is 08 or 09 and nine digits; cn is 13 to 19 and nine digits.',
  ),
  groups: setting(is.listOf(is.whole(1, 11), 1), [4, 3, 4], 'How the eleven digits are grouped on screen.'),
})

const login = section('Logging in, with features.login.', {
  by: setting(
    v.picklist(['sms', 'password', 'pin'], 'use "sms", "password" or "pin"'),
    'sms',
    'What the borrower gives: a mobile number and an SMS code, a username and a password, or a mobile number and a PIN.',
  ),
})

const app = section('The native app. With no download link, there is no app.', {
  schemes: setting(
    is.listOf(is.scheme),
    [],
    "Link schemes that may be followed besides http(s). The first is the app's own.",
  ),
  android: setting(is.webAddress, '', 'Android download link.'),
  ios: setting(
    is.webAddress,
    '',
    'iOS download link. For App Store campaigns, keep your provider token in it, as `?pt=…`.',
  ),
})

const site = section('Where the site is served, and what it may load.', {
  origin: setting(is.origin, specified.site.origin, 'Public origin, for link previews.'),
  basePath: setting(is.folderPath, '/', 'The folder on the CDN that holds the site.'),
  imageHosts: setting(
    is.listOf(is.host),
    [],
    'Hosts besides our own that may serve logos, QR codes and photos.',
  ),
  analyticsEndpoint: setting(is.endpoint, '', 'Receives page views and events. Empty sends none.'),
  contactEndpoint: setting(is.endpoint, '', "Receives the public site's contact form. Empty hides the form."),
  policyUrl: setting(
    is.frameAddress,
    '',
    'An external privacy policy for /Policy and /informationThe to embed. Empty shows the Markdown one.',
  ),
  carry: setting(is.listOf(is.wireName), [], 'More address parameters to hand on, such as utm_source.'),
  offline: setting(is.yesOrNo, true, 'Keeps pages on the phone, for repeat visits and for no signal.'),
  readAhead: setting(
    is.yesOrNo,
    true,
    'Reads the order and the bill a moment before the borrower opens them.',
  ),
})

const api = section("The lender's API.", {
  adapter: setting(
    is.anyText,
    '',
    '"fineract", or the path of your own TypeScript module, relative to this config. Empty is the specified API.',
  ),
  origin: setting(is.originOrNone, '', "The API's origin. Empty is the site's own."),
  cookies: setting(is.yesOrNo, false, 'Sends cookies to an API on another origin.'),
  headers: setting(
    v.record(is.wireName, is.headerValue),
    {},
    'Headers with fixed values, sent with each call.',
  ),
  sessionIn: setting(
    v.picklist(['address', 'storage'], 'use "address" or "storage"'),
    'storage',
    "Where a link's session is kept: in each page's address, or in the browser's storage.",
  ),
  dateOrder: setting(
    v.picklist(['', 'dmy', 'mdy'], 'use "dmy" or "mdy"'),
    '',
    'How to read a date such as 03-04-2027. Empty leaves it unread.',
  ),
  prefix: setting(is.folderPath, '/api', 'Put before each path, in place of a leading /api.'),
  paths: setting(v.record(is.urlPath, is.urlPath), {}, 'Default path → your path.'),
  fields: setting(
    v.record(is.wireName, is.wireName),
    {},
    'Default field name → yours, in requests and replies.',
  ),
  constants: setting(
    v.record(is.urlPath, v.record(is.wireName, v.union([v.string(), v.number()], 'use text or a number'))),
    {},
    "Default path → fields with fixed values, which replace or join that call's own constants.",
  ),
  envelope: setting(
    is.renames(['code', 'message', 'data', 'success', 'attach']),
    {},
    'Default envelope name → yours.',
  ),
  successCodes: setting(is.listOf(is.resultCode, 1), ['0', '00'], 'Result codes that mean success.'),
  signedOutCodes: setting(is.listOf(is.words), ['-2'], 'Result codes that mean the session has ended.'),
})

const bridge = section('The native bridge.', {
  androidObject: setting(is.identifier, 'NativeBridge', 'The object that the Android host injects.'),
  handlers: setting(is.renames(BRIDGE_ACTIONS), {}, 'Default action name → your handler name.'),
  backHook: setting(is.identifier, 'onNativeBack', 'The global function that the host calls on Back.'),
  sessionHook: setting(is.identifier, 'refreshSession', 'The global function that takes new session values.'),
})

const feature = (description: string): v.GenericSchema<boolean | undefined, boolean> =>
  setting(is.yesOrNo, false, description)

const features = section('Abilities that need more calls of your server. Each is off unless set.', {
  login: feature('Logging in from a browser, and the settings screen.'),
  loans: feature("The borrower's home, with every loan."),
  apply: feature('Applying for a loan in a browser.'),
  steps: feature('Steps that your server asks for before a write takes effect, such as signing a contract.'),
  payments: feature('The list of payments, receipts, and the page that a gateway returns to.'),
  documents: feature('The contract, the disclosure statement and the certificate of full payment.'),
  payoff: feature('A quote for paying everything early.'),
  partPayment: feature("Paying an amount of one's own."),
  cancel: feature('Cancelling within the cooling-off days.'),
  hardship: feature('Asking for a hardship plan.'),
  complaintReplies: feature('Complaints as cases, with replies both ways.'),
  deletion: feature("Asking for a copy or the deletion of one's data."),
})

export const configSchema = v.strictObject({
  $schema: v.optional(is.anyText),
  extends: v.optional(
    v.pipe(
      is.anyText,
      v.description(
        'A base config that this one overrides: a path relative to this one, or "hiram/specified".',
      ),
    ),
  ),
  language: setting(
    is.languageCode,
    'en',
    "Wording at the site's root: en, fil, a language of your own, or spec (the specified mix).",
  ),
  devTools: setting(is.yesOrNo, false, 'Builds /testPreview. Keep it off in production.'),
  content: setting(
    is.anyText,
    '',
    'A folder of your own words, pages and pictures, relative to this config.',
  ),
  routes: setting(
    v.record(is.anyText, is.screenPath),
    {},
    'Default path → your path, or false to drop the screen.',
  ),
  features,
  brand,
  company,
  loan,
  screens,
  phone,
  login,
  app,
  site,
  api,
  session: setting(is.renames(SESSION), {}, 'Default session parameter or header name → yours.'),
  bridge,
})

export type Config = v.InferOutput<typeof configSchema>
export type Feature = keyof Config['features']
export type ConfigInput = v.InferInput<typeof configSchema>
