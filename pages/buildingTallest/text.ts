import { wording } from '../../shared/config/wording.ts'

export const text = wording({
  title: { en: 'Repay by period', fil: 'Magbayad kada hulog' },
  chosen: {
    en: (count: number, all: number) => `${count} of ${all} unpaid ${all === 1 ? 'period' : 'periods'}`,
    fil: (count: number, all: number) => `${count} sa ${all} hulog na hindi pa bayad`,
  },
  oldestFirst: { en: 'Oldest periods are paid first', fil: 'Uunahin ang pinakalumang hulog' },
  period: { en: (number: number) => `Period ${number}`, fil: (number: number) => `Hulog ${number}` },
  late: { en: 'Overdue', fil: 'Lampas na' },
  chooseOne: { en: 'Choose at least one period', fil: 'Pumili ng kahit isang hulog' },
  noPeriods: {
    en: 'No periods are listed for this loan. You can pay the whole amount due.',
    fil: 'Walang nakalistang hulog sa loan na ito. Puwede mong bayaran ang buong halaga.',
  },
})
