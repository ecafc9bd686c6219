import { wording } from '../../shared/config/wording.ts'

export const text = wording({
  title: { en: 'Online service', fil: 'Online na tulong' },
  all: { en: 'All', fil: 'Lahat' },
  chooseOrder: { en: 'Choose an order', fil: 'Pumili ng order' },
  notForOrder: { en: 'Not available for this order', fil: 'Hindi puwede sa order na ito' },
  talk: { en: 'Call or e-mail us', fil: 'Tumawag o mag-email sa amin' },
  regulatorTitle: { en: 'Not resolved?', fil: 'Hindi naresolba?' },
  regulator: {
    en: (name: string) => `You can take your complaint to our regulator, the ${name}.`,
    fil: (name: string) => `Puwede mong idulog ang reklamo sa aming regulator, ang ${name}.`,
  },
  regulatorPage: { en: 'Complain online', fil: 'Magreklamo online' },
  regulatorPhone: { en: 'Call the hotline', fil: 'Tawagan ang hotline' },
})
