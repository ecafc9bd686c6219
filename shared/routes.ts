import type { Phrase } from './config/language.ts'

export interface Route {
  /** Also the name of the screen's folder in `pages/`. */
  path: string
  aliases?: readonly string[]
  title: Phrase<string>
  /** Default path of the read call that the document starts before any bundle arrives. */
  firstCall?: string
  /** Paths of the screens that usually follow; their files are fetched when the phone is idle. */
  next?: readonly string[]
  /** Public screens are indexed by search engines and carry link-preview tags. */
  description?: Phrase<string>
  /** Language of the specified wording, where that is not English. */
  specifiedIn?: string
  devToolsOnly?: true
}

const confirmTitle = { en: 'Confirm your loan', fil: 'Kumpirmahin ang loan' }
const aboutTitle = { en: 'About us', fil: 'Tungkol sa amin' }
const termsTitle = { en: 'Loan terms and conditions', fil: 'Mga tuntunin ng loan' }
const codeTitle = { en: 'Repayment code', fil: 'Code sa pagbabayad' }
const OFFER = '/v3/loan-confirm/loan-detail-confirm'
const BILL = '/v3/installment/loan-play-detail'
const PRODUCTS = '/service/new/union-error-info'
const ACCOUNT_FORM = '/v3/bind-card/card-init'
const COMPLAINT_OPTIONS = '/user-problem/problem-init'

// biome-ignore format: a table reads best with one row a screen
export const routes = {
  home: { path: '/', title: { en: 'Cash loans with the full cost up front', fil: 'Cash loan na malinaw ang buong gastos' }, next: ['/register'],
    description: { en: 'Apply on your phone and see what you will repay before you borrow.', fil: 'Mag-apply sa phone at alamin ang babayaran bago humiram.' } },
  siteAbout: { path: '/About', title: aboutTitle,
    description: { en: 'Who we are, how we lend and how to reach us.', fil: 'Sino kami, paano kami magpahiram, at paano kami makakausap.' } },
  calculator: { path: '/Calculator', title: { en: 'Calculator', fil: 'Calculator' },
    description: { en: 'Work out the interest, schedule and effective rate of a loan.', fil: 'Kuwentahin ang interes, iskedyul at effective rate ng loan.' } },
  sitePolicy: { path: '/Policy', title: { en: 'Privacy Agreement', fil: 'Kasunduan sa Privacy' },
    description: { en: 'What data we collect, why, and the rights you have over it.', fil: 'Anong data ang kinukuha namin, bakit, at ang mga karapatan mo.' } },
  siteTerms: { path: '/Loan', title: termsTitle,
    description: { en: 'The terms of our loans: cost, repayment and late charges.', fil: 'Mga tuntunin ng loan: gastos, pagbabayad at multa.' } },

  register: { path: '/register', title: { spec: '注册', en: 'Register', fil: 'Mag-register' }, specifiedIn: 'zh-CN', next: ['/downloadTemplate'], firstCall: '/api/v2/youmi/service/channel/channel-template',
    description: { spec: '用手机号注册，下载APP申请借款。', en: 'Register with your mobile number and get the app.', fil: 'Mag-register gamit ang mobile number at kunin ang app.' } },
  download: { path: '/downloadTemplate', title: { spec: '下载APP', en: 'Get the app', fil: 'Kunin ang app' }, specifiedIn: 'zh-CN' },
  registerAgreement: { path: '/agreementTemplate', title: { en: 'Registration agreement', fil: 'Kasunduan sa pag-register' } },

  products: { path: '/hotelh', title: { en: 'Recommended for you', fil: 'Para sa iyo' }, firstCall: PRODUCTS },
  product: { path: '/Generals', title: { en: 'Loan offer', fil: 'Alok na loan' }, firstCall: OFFER, next: ['/theWith'] },
  loginFailed: { path: '/southwesternManufacturing', title: { en: 'Failed', fil: 'Hindi natuloy' }, firstCall: PRODUCTS },
  confirm: { path: '/theWith', title: confirmTitle, firstCall: OFFER, next: ['/inOf'] },
  confirmVariant: { path: '/theSecond', title: confirmTitle, firstCall: '/v4/loan-confirm/detail', next: ['/inOf'] },
  order: { path: '/inOf', aliases: ['/frontageHeight'], title: { en: 'Order Details', fil: 'Detalye ng Order' }, firstCall: '/v3/loan-details/loan-details', next: ['/theHad'] },

  repay: { path: '/theHad', title: { en: 'Repayment', fil: 'Pagbabayad' }, firstCall: BILL, next: ['/repaymentOfCode2'] },
  rollover: { path: '/singerThe', title: { en: 'Rollover Repayment', fil: 'I-extend ang due date' }, firstCall: '/opponents/pettypy' },
  repayChoice: { path: '/objectIl', title: { en: 'Choose how to repay', fil: 'Piliin kung paano magbabayad' }, firstCall: BILL, next: ['/theHad'] },
  repayByPeriod: { path: '/buildingTallest', title: { en: 'Repay by period', fil: 'Magbayad kada hulog' }, firstCall: BILL },
  repayPrompt: { path: '/putf', title: { en: 'Repay now?', fil: 'Magbayad na ngayon?' }, firstCall: BILL, next: ['/theHad'] },
  linkedCode: { path: '/repaymentOfCode', title: codeTitle },
  savedCode: { path: '/repaymentOfCode2', title: codeTitle },
  paymentGuide: { path: '/carpmm', title: { en: 'How to pay', fil: 'Paano magbayad' } },
  legacyRepay: { path: '/repaymentWay', title: { en: 'Payment Method', fil: 'Paraan ng pagbabayad' }, firstCall: '/api/v1/youmi/youmi-api/service/loan/repayment-way' },

  bindBank: { path: '/beingEngineering', title: { en: 'Payment account information', fil: 'Impormasyon ng payment account' }, firstCall: ACCOUNT_FORM, next: ['/inOf'] },
  bindCard: { path: '/ceq', title: { en: 'Bind card', fil: 'I-link ang card' }, firstCall: ACCOUNT_FORM },

  complaintHome: { path: '/toBuilding', aliases: ['/herr'], title: { en: 'Online service', fil: 'Online na tulong' }, firstCall: COMPLAINT_OPTIONS },
  complaintForm: { path: '/complainPageNext', title: { en: 'Send a complaint', fil: 'Magpadala ng reklamo' }, firstCall: COMPLAINT_OPTIONS },
  complaintList: { path: '/complaintList', title: { spec: 'My Complaint', en: 'My complaints', fil: 'Mga reklamo ko' }, firstCall: '/user-problem/problem-list' },
  complaintDetails: { path: '/complainDetails', title: { en: 'Complaint details', fil: 'Detalye ng reklamo' }, firstCall: '/user-problem/problem-detail' },

  customerService: { path: '/engineersWestward', title: { en: 'Customer service', fil: 'Customer service' }, firstCall: '/v3/personal-center/contact-kf-info' },
  about: { path: '/theOtto', title: aboutTitle },
  privacy: { path: '/informationThe', title: { en: 'Privacy policy', fil: 'Patakaran sa privacy' } },
  terms: { path: '/worldsFeet', title: termsTitle },

  preview: { path: '/testPreview', title: { en: 'Test preview', fil: 'Test preview' }, devToolsOnly: true },
  notFound: { path: '/404', title: { en: 'Page not found', fil: 'Hindi makita ang page' } },
} as const satisfies Record<string, Route>

export type RouteName = keyof typeof routes
