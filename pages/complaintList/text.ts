import { wording } from '../../shared/config/wording.ts'

export const text = wording({
  title: { spec: 'My Complaint', en: 'My complaints', fil: 'Mga reklamo ko' },
  empty: { en: 'No complaints here', fil: 'Walang reklamo rito' },
  report: { en: 'Report a problem', fil: 'Mag-report ng problema' },
})
