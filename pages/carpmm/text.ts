import { wording } from '../../shared/config/wording.ts'

export const text = wording({
  title: { en: 'How to pay', fil: 'Paano magbayad' },
  intro: {
    en: 'Your repayment code is the reference number. Pay the exact amount, and keep the receipt.',
    fil: 'Ang code mo ang reference number. Bayaran ang eksaktong halaga at itago ang resibo.',
  },
  walletSteps: {
    en: (wallet: string) => [
      `Open ${wallet} and go to Pay Bills > Payment Solutions.`,
      'Choose the biller that is named with your code.',
      'Enter the reference number and the amount, then confirm.',
    ],
    fil: (wallet: string) => [
      `Buksan ang ${wallet} at pumunta sa Pay Bills > Payment Solutions.`,
      'Piliin ang biller na nakasulat kasama ng code mo.',
      'Ilagay ang reference number at halaga, saka i-confirm.',
    ],
  },
  stores: { en: 'Offline stores', fil: 'Sa tindahan' },
  storeSteps: {
    en: [
      'Tell the cashier that you are making a loan payment.',
      'Give the reference number, or show the barcode.',
      'Pay in cash and check the receipt before you leave.',
    ],
    fil: [
      'Sabihin sa cashier na magbabayad ka ng loan.',
      'Ibigay ang reference number, o ipakita ang barcode.',
      'Magbayad ng cash at i-check ang resibo bago umalis.',
    ],
  },
  billsPicture: { en: 'Find Pay Bills', fil: 'Hanapin ang Pay Bills' },
  formPicture: { en: 'Enter the details', fil: 'Ilagay ang detalye' },
  counterPicture: { en: 'Show your code', fil: 'Ipakita ang code' },
  receiptPicture: { en: 'Keep the receipt', fil: 'Itago ang resibo' },
  enlarge: {
    en: (caption: string) => `Enlarge: ${caption}`,
    fil: (caption: string) => `Palakihin: ${caption}`,
  },
  checking: { en: 'Checking your code…', fil: 'Chine-check ang code mo…' },
  nothingDue: { en: 'Nothing to pay on this order.', fil: 'Walang kailangang bayaran sa order na ito.' },
})
