import { wording } from '../../shared/config/wording.ts'

export const text = wording({
  title: { en: 'Recommended for you', fil: 'Para sa iyo' },
  apply: { en: 'Apply', fil: 'Mag-apply' },
  unavailable: {
    en: 'This product is not available right now.',
    fil: 'Hindi available ang produktong ito ngayon.',
  },
  none: { en: 'No offers right now', fil: 'Wala pang alok ngayon' },
  noneAdvice: {
    en: 'New offers will show here. Please check again later.',
    fil: 'Dito lalabas ang mga bagong alok. Balikan ito mamaya.',
  },
  checkAgain: { en: 'Check again', fil: 'Tingnan ulit' },
})
