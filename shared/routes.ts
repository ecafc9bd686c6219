import type { Feature } from './config/schema.ts'

/** A screen. Its title is the message `title.<name>`. */
export interface Route {
  /** The default path, and the name of the screen's folder in `pages/`. */
  path: string
  aliases?: readonly string[]
  /** The read that the top of the document starts, with the ids in the address. `api/contractTypes.ts` checks it. */
  firstRead?: string
  /** Paths of the screens that usually follow; they are fetched when the phone is idle. */
  next?: readonly string[]
  /** Indexed by search engines, with the message `description.<name>` in its link preview. */
  isPublic?: true
  /** Anyone may use it, as a public page, whoever the phone's session belongs to. */
  isForAnyone?: true
  /** It holds prices or legal text from the build, as each public page may. See `followDeploys`. */
  statesTerms?: true
  /** The site has the screen only when one of these is on. */
  features?: readonly Feature[]
  /** Language of the specified wording, where that is not English. */
  specifiedIn?: string
  /** The site has the screen only when the lender has an app. */
  needsApp?: true
  devToolsOnly?: true
}

// biome-ignore format: a table reads best with one row a screen
export const routes = {
  home: { path: '/', next: ['/register'], isPublic: true },
  siteAbout: { path: '/About', isPublic: true },
  calculator: { path: '/Calculator', isPublic: true },
  sitePolicy: { path: '/Policy', isPublic: true },
  siteTerms: { path: '/Loan', isPublic: true },

  register: { path: '/register', specifiedIn: 'zh-CN', next: ['/downloadTemplate'], firstRead: 'readTemplate', isPublic: true },
  download: { path: '/downloadTemplate', needsApp: true, specifiedIn: 'zh-CN' },
  registerAgreement: { path: '/agreementTemplate', statesTerms: true },

  products: { path: '/hotelh', firstRead: 'readRecommendations' },
  product: { path: '/Generals', firstRead: 'readOffer', next: ['/theWith'], statesTerms: true },
  loginFailed: { path: '/southwesternManufacturing', firstRead: 'readRecommendations' },
  confirm: { path: '/theWith', firstRead: 'readOffer', next: ['/inOf'], statesTerms: true },
  confirmVariant: { path: '/theSecond', firstRead: 'readVariantOffer', next: ['/inOf'], statesTerms: true },
  order: { path: '/inOf', aliases: ['/frontageHeight'], firstRead: 'readOrder', next: ['/theHad'] },

  repay: { path: '/theHad', firstRead: 'readBill', next: ['/repaymentOfCode2'] },
  rollover: { path: '/singerThe', firstRead: 'readRollover', next: ['/repaymentOfCode2'] },
  repayChoice: { path: '/objectIl', firstRead: 'readBill', next: ['/theHad'] },
  repayByPeriod: { path: '/buildingTallest', firstRead: 'readBill' },
  repayPrompt: { path: '/putf', firstRead: 'readBill', next: ['/theHad'] },
  linkedCode: { path: '/repaymentOfCode' },
  savedCode: { path: '/repaymentOfCode2', next: ['/paymentResult', '/main'] },
  paymentGuide: { path: '/carpmm' },
  legacyRepay: { path: '/repaymentWay', firstRead: 'readPaymentWays' },

  bindBank: { path: '/beingEngineering', firstRead: 'readAccountForm', next: ['/inOf'] },
  bindCard: { path: '/ceq', firstRead: 'readAccountForm' },

  complaintHome: { path: '/toBuilding', aliases: ['/herr'], firstRead: 'readComplaintOptions', next: ['/complaintList'] },
  complaintForm: { path: '/complainPageNext', firstRead: 'readComplaintOptions' },
  complaintList: { path: '/complaintList', firstRead: 'readComplaints' },
  complaintDetails: { path: '/complainDetails', firstRead: 'readComplaint' },
  complaintReply: { path: '/complainReply', firstRead: 'readComplaint', features: ['complaintReplies'] },

  customerService: { path: '/engineersWestward', firstRead: 'readContact' },
  about: { path: '/theOtto', statesTerms: true },
  privacy: { path: '/informationThe', statesTerms: true },
  terms: { path: '/worldsFeet', statesTerms: true },

  login: { path: '/login', next: ['/main'], features: ['login'], isForAnyone: true },

  main: { path: '/main', firstRead: 'readLoans', next: ['/inOf', '/theHad', '/setting'], features: ['loans'] },

  apply: { path: '/apply', firstRead: 'readApplication', next: ['/certify', '/theWith'], features: ['apply'], statesTerms: true },
  certify: { path: '/certify', firstRead: 'readSection', features: ['apply'] },
  step: { path: '/step', firstRead: 'readSteps', features: ['steps'] },
  setting: { path: '/setting', firstRead: 'readProfile', next: ['/login'], features: ['login', 'deletion'] },

  paymentResult: { path: '/paymentResult', firstRead: 'readPayments', next: ['/inOf'], features: ['payments'] },
  payments: { path: '/payments', firstRead: 'readPayments', features: ['payments'] },
  documents: { path: '/documents', firstRead: 'readDocuments', features: ['documents'] },
  loanHelp: { path: '/loanHelp', firstRead: 'readLoanHelp', features: ['cancel', 'hardship'] },

  preview: { path: '/testPreview', devToolsOnly: true },
  notFound: { path: '/404' },
} as const satisfies Record<string, Route>

export type RouteName = keyof typeof routes
