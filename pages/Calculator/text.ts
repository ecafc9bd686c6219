import { wording } from '../../shared/config/wording.ts'

export const text = wording({
  review: { spec: 'Review', en: 'Review a loan', fil: 'Suriin ang loan' },
  amount: { en: 'Loan amount', fil: 'Halaga ng loan' },
  period: { en: 'Loan period', fil: 'Tagal ng loan' },
  days: { en: (days: number) => `${days} day${days > 1 ? 's' : ''}`, fil: (days: number) => `${days} araw` },
  fixedRate: { en: 'Fixed daily rate', fil: 'Interes kada araw' },
  calculate: { en: 'Calculate', fil: 'Kuwentahin' },
  reset: { en: 'Reset', fil: 'I-reset' },
  notANumber: {
    spec: 'Please Enter a number!',
    en: 'Enter a number, in whole pesos.',
    fil: 'Maglagay ng numero, walang sentimo.',
  },
  limit: {
    en: (most: string) => `Enter an amount from ₱1 to ₱${most}.`,
    fil: (most: string) => `Maglagay ng halagang ₱1 hanggang ₱${most}.`,
  },
  hint: {
    en: 'Enter an amount to see the total cost and each due date.',
    fil: 'Maglagay ng halaga para makita ang kabuuang gastos at bawat due date.',
  },
  total: { en: 'Total to repay', fil: 'Kabuuang babayaran' },
  principal: { en: 'Principal', fil: 'Hiniram' },
  interest: { en: 'Interest', fil: 'Interes' },
  count: { en: 'Instalments', fil: 'Bilang ng hulog' },
  monthly: { en: 'Effective rate a month', fil: 'Effective rate kada buwan' },
  yearly: { en: 'Effective rate a year', fil: 'Effective rate kada taon' },
  aboutRate: {
    en: 'The effective rate allows for when you pay each instalment. Use it to compare loans.',
    fil: 'Isinasama ng effective rate kung kailan mo binabayaran ang bawat hulog. Gamitin ito sa pagkukumpara ng mga loan.',
  },
  schedule: { en: 'Schedule', fil: 'Iskedyul' },
  estimate: {
    en: (day: string) => `An estimate for a loan released on ${day}, without fees. It is not an offer.`,
    fil: (day: string) =>
      `Tantiya para sa loan na na-release sa ${day}, hindi kasama ang fees. Hindi ito alok.`,
  },
})
