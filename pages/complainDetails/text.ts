import { wording } from '../../shared/config/wording.ts'

export const text = wording({
  title: { en: 'Complaint details', fil: 'Detalye ng reklamo' },
  result: { spec: 'Process Result', en: 'Our answer', fil: 'Sagot namin' },
  waiting: {
    en: (days: number) =>
      `We have your complaint. We reply within ${days} ${days > 1 ? 'weekdays' : 'weekday'}.`,
    fil: (days: number) => `Natanggap namin ang reklamo mo. Sasagot kami sa loob ng ${days} araw ng trabaho.`,
  },
  photo: { en: (place: number) => `Photo ${place}`, fil: (place: number) => `Litrato ${place}` },
  noPhoto: { en: 'This photo cannot be shown.', fil: 'Hindi maipakita ang litratong ito.' },
  missing: { en: 'We could not find this complaint', fil: 'Hindi namin makita ang reklamong ito' },
  toList: { en: 'See my complaints', fil: 'Tingnan ang mga reklamo ko' },
  rate: { en: 'Rate our answer', fil: 'I-rate ang sagot namin' },
  rateTitle: { en: 'How did we do?', fil: 'Kumusta ang serbisyo namin?' },
  rateWhy: {
    en: 'Score how we handled your complaint.',
    fil: 'Bigyan ng score ang pag-asikaso namin sa reklamo mo.',
  },
  chooseStar: { en: 'Please choose a star', fil: 'Pumili ng bituin' },
  send: { en: 'Send', fil: 'Ipadala' },
  rated: { spec: 'Successful demonstration！', en: 'Thank you for your rating', fil: 'Salamat sa rating mo' },
})
