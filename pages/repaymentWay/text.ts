import { wording } from '../../shared/config/wording.ts'

export const text = wording({
  title: { en: 'Payment Method', fil: 'Paraan ng pagbabayad' },
  amount: { en: 'Amount to repay', fil: 'Halagang babayaran' },
  payWith: { en: 'Pay with', fil: 'Magbayad gamit ang' },
  ending: {
    en: (digits: string) => `Ending in ${digits}`,
    fil: (digits: string) => `Nagtatapos sa ${digits}`,
  },
  alipay: { en: 'Alipay', fil: 'Alipay' },
  alipayNote: { en: 'You finish on its own page', fil: 'Tatapusin mo ito sa page nila' },
  pay: { en: (amount: string) => `Repay ${amount}`, fil: (amount: string) => `Bayaran ang ${amount}` },
  chooseCard: { en: 'Please choose a bank card first', fil: 'Pumili muna ng bank card' },
  noCards: { en: 'You have no bank card yet', fil: 'Wala ka pang bank card' },
  addCard: { en: 'Add a bank card', fil: 'Magdagdag ng bank card' },
  noAmount: { en: 'This link has no amount to repay', fil: 'Walang halagang babayaran sa link na ito' },
  paid: { en: 'Payment sent', fil: 'Naipadala na ang bayad' },
  unsure: {
    en: 'Check your order before you pay again',
    fil: 'Tingnan muna ang order mo bago magbayad ulit',
  },
  seeOrder: { en: 'See your order', fil: 'Tingnan ang order mo' },
  verifyTitle: { en: 'Confirm your payment', fil: 'Kumpirmahin ang bayad' },
  verifyWhy: {
    en: (amount: string) => `Enter the code that we sent by SMS to repay ${amount}.`,
    fil: (amount: string) => `Ilagay ang code na na-text namin para mabayaran ang ${amount}.`,
  },
  code: { en: 'Verification code', fil: 'Verification code' },
  confirm: { en: 'Confirm', fil: 'Kumpirmahin' },
  resend: { en: 'Resend code', fil: 'Ipadala ulit ang code' },
  resendIn: { en: (left: number) => `Resend in ${left}s`, fil: (left: number) => `Ipadala ulit sa ${left}s` },
  codeSent: { en: 'We sent a new code', fil: 'Nagpadala kami ng bagong code' },
  shortCode: { en: 'The code has at least 6 characters', fil: 'Hindi bababa sa 6 na character ang code' },
  wrongCode: { en: 'Wrong verification code', fil: 'Mali ang verification code' },
  duplicate: {
    en: 'Duplicate request. Check your order before you pay again.',
    fil: 'Naipadala na ito. Tingnan muna ang order mo bago magbayad ulit.',
  },
  refused: { spec: 'error', en: 'The payment did not go through.', fil: 'Hindi natuloy ang bayad.' },
})
