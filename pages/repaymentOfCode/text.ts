import { wording } from '../../shared/config/wording.ts'

export const text = wording({
  title: { en: 'Repayment code', fil: 'Code sa pagbabayad' },
  titleWith: { en: (amount: string) => `Repay ${amount}`, fil: (amount: string) => `Magbayad ng ${amount}` },
  channel: { en: 'Payment channel', fil: 'Channel ng pagbabayad' },
  qr: { en: 'QR code', fil: 'QR code' },
  noQr: {
    en: 'The QR code in this link cannot be shown.',
    fil: 'Hindi maipakita ang QR code sa link na ito.',
  },
  scanAndPay: { en: 'Scan and pay', fil: 'I-scan at magbayad' },
  tips: {
    en: [
      'Take a screenshot of this QR code.',
      'Open your wallet or bank app and choose to pay by QR.',
      'Upload the screenshot, or scan it from another phone.',
      'Check the payee and the exact amount, then confirm.',
      'Keep the receipt until your order shows the payment.',
    ],
    fil: [
      'I-screenshot ang QR code na ito.',
      'Buksan ang wallet o bank app mo at piliing magbayad gamit ang QR.',
      'I-upload ang screenshot, o i-scan ito gamit ang ibang phone.',
      'I-check ang tatanggap at ang eksaktong halaga, saka i-confirm.',
      'Itago ang resibo hanggang lumabas ang bayad sa order mo.',
    ],
  },
  guide: { en: 'How to pay', fil: 'Paano magbayad' },
})
