import { wording } from '../../shared/config/wording.ts'

export const text = wording({
  title: { en: 'Choose how to repay', fil: 'Piliin kung paano magbabayad' },
  inFull: { en: 'Repay in full', fil: 'Bayaran nang buo' },
  amountDue: { en: 'Repay the amount due', fil: 'Bayaran ang due ngayon' },
  allPeriods: {
    en: (count: number) => `All ${count} unpaid periods`,
    fil: (count: number) => `Lahat ng ${count} natitirang hulog`,
  },
  byPeriod: { en: 'Repay by period', fil: 'Magbayad kada hulog' },
  withDelay: { en: 'Repay with delay', fil: 'I-extend ang due date' },
  dueOn: { en: (date: string) => `Due ${date}`, fil: (date: string) => `Due sa ${date}` },
  movesTo: {
    en: (date: string) => `Next payment moves to ${date}`,
    fil: (date: string) => `Malilipat ang bayad sa ${date}`,
  },
  stillToPay: { en: 'Still to pay after this', fil: 'Matitirang babayaran' },
  seePrice: { en: 'Open to see the price', fil: 'Buksan para makita ang halaga' },
})
