import { wording } from '../config/wording.ts'

/** Words that many screens use. */
export const common = wording({
  loading: { spec: 'loading...', en: 'Loading…', fil: 'Naglo-load…' },
  saving: { spec: 'saving...', en: 'Saving…', fil: 'Sine-save…' },
  cancel: { en: 'Cancel', fil: 'Kanselahin' },
  tryAgain: { en: 'Try again', fil: 'Subukan ulit' },
  notLoaded: { en: 'This did not load', fil: 'Hindi ito nag-load' },
  signedOut: { en: 'Signed out', fil: 'Naka-sign out' },
  logIn: { en: 'Log in', fil: 'Mag-log in' },
})
