import { wording } from '../../shared/config/wording.ts'

export const text = wording({
  title: { en: 'Test preview', fil: 'Test preview' },
  language: { en: 'Language', fil: 'Wika' },
  rootWording: { en: 'Default', fil: 'Default' },
  startHere: { en: 'Start here', fil: 'Simulan dito' },
  sandboxNote: {
    en: 'Borrow and repay in two minutes, as a new borrower each time. The lender is a sandbox: no money moves.',
    fil: 'Humiram at magbayad bilang bagong borrower. Sandbox ang lender: walang totoong pera.',
  },
  noSandbox: {
    en: 'No sandbox answers here, so these links call the real API and can make real loans. Enter a test account’s token below, or run npm start for the sandbox.',
    fil: 'Walang sandbox dito, kaya totoong API at totoong loan ang mga link. Ilagay sa ibaba ang token ng test account, o patakbuhin ang npm start.',
  },
  journey: {
    en: [
      'Confirm the loan with Loan Now.',
      'See your order.',
      'Roll it over, and pay the fee.',
      'Repay at the stand-in gateway.',
      'See the loan settled.',
      'Press Borrow Again.',
    ],
    fil: [
      'Kumpirmahin ang loan.',
      'Tingnan ang order mo.',
      'I-extend ito at bayaran ang fee.',
      'Magbayad sa gateway ng sandbox.',
      'Tingnan ang bayad nang loan.',
      'Humiram ulit.',
    ],
  },
  begin: { en: 'Start the journey', fil: 'Simulan' },
  inbox: { en: 'SMS inbox', fil: 'SMS inbox' },
  noMessages: {
    en: 'No messages yet. The codes that the sandbox sends appear here.',
    fil: 'Wala pang mensahe. Dito lalabas ang mga code mula sa sandbox.',
  },
  tryRegistering: { en: 'Try registering', fil: 'Subukang mag-register' },
  checkInbox: { en: 'Check again', fil: 'Tingnan ulit' },
  jumps: { en: 'Jump to', fil: 'Pumunta sa' },
  device: { en: 'Device and session', fil: 'Device at session' },
  deviceNote: {
    en: 'The links carry these. With no token, the sandbox serves its demo borrower.',
    fil: 'Dala ito ng mga link. Kung walang token, demo borrower ang gamit ng sandbox.',
  },
  phoneChecks: { en: 'Web view checks', fil: 'Suriin ang web view' },
  phoneChecksNote: { en: 'Nothing is sent or saved.', fil: 'Walang ipinapadala o sine-save.' },
  photo: { en: 'Photo', fil: 'Larawan' },
  contact: { en: 'Contact', fil: 'Contact' },
  pickContact: { en: 'Pick', fil: 'Pumili' },
  noContactPicker: { en: 'No contact picker here.', fil: 'Walang contact picker dito.' },
  locate: { en: 'Get location', fil: 'Kunin ang lokasyon' },
  locating: { en: 'Locating…', fil: 'Hinahanap…' },
  noLocation: { en: 'No location.', fil: 'Walang lokasyon.' },
  bridge: { en: 'Native bridge', fil: 'Native bridge' },
  bridgeNote: { en: 'Press an action to send it to the app.', fil: 'Pumindot para ipadala ito sa app.' },
  sentToApp: { en: 'Sent to the app:', fil: 'Naipadala sa app:' },
  noApp: { en: 'No app here. It would get:', fil: 'Walang app dito. Ito sana ang matatanggap:' },
  allScreens: { en: 'All screens', fil: 'Lahat ng screen' },
  scenarios: { en: 'Scenarios', fil: 'Mga scenario' },
  scenariosNote: {
    en: 'Each has its own borrower, and remembers what you do.',
    fil: 'May sariling borrower ang bawat isa, at natatandaan ang ginawa mo.',
  },
  resetScenarios: { en: 'Reset scenarios', fil: 'I-reset ang mga scenario' },
  scenariosReset: { en: 'Scenarios reset', fil: 'Na-reset na' },
})

/** By route. */
export const jumpText = wording({
  confirm: { en: 'Confirm loan', fil: 'Kumpirmahin ang loan' },
  order: { en: 'Order detail', fil: 'Detalye ng order' },
  repay: { en: 'Repay', fil: 'Magbayad' },
  rollover: { en: 'Extension', fil: 'Extension' },
  bindBank: { en: 'Bind bank', fil: 'I-link ang bangko' },
  about: { en: 'About us', fil: 'Tungkol sa amin' },
  complaintHome: { en: 'Complaint', fil: 'Reklamo' },
  customerService: { en: 'Customer service', fil: 'Customer service' },
  privacy: { en: 'Privacy policy', fil: 'Patakaran sa privacy' },
  paymentGuide: { en: 'Repayment instructions', fil: 'Paano magbayad' },
})
