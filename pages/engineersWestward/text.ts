import { wording } from '../../shared/config/wording.ts'

export const text = wording({
  title: { en: 'Customer service', fil: 'Customer service' },
  heading: { en: 'How can we help?', fil: 'Paano kami makakatulong?' },
  advice: {
    en: 'Have your order number ready. Never share an SMS code or a PIN, not even with us.',
    fil: 'Ihanda ang order number mo. Huwag ibigay ang SMS code o PIN kahit kanino, kahit sa amin.',
  },
  phone: { en: 'Telephone', fil: 'Telepono' },
  email: { en: 'E-mail', fil: 'E-mail' },
  report: { en: 'Report a problem', fil: 'Mag-report ng problema' },
})
