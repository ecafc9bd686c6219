import { wording } from '../config/wording.ts'

const text = wording({
  refused: { en: 'That did not go through. Please try again.', fil: 'Hindi ito natuloy. Pakisubukan ulit.' },
  signedOut: {
    en: 'You have been signed out. Please log in again.',
    fil: 'Na-sign out ka. Mag-log in ulit.',
  },
  offline: {
    en: 'No connection. Check your signal or data.',
    fil: 'Walang koneksyon. I-check ang signal o data mo.',
  },
  timeout: { en: 'The server took too long to answer.', fil: 'Masyadong matagal sumagot ang server.' },
  server: { en: 'Our service is having trouble right now.', fil: 'May problema ang serbisyo namin ngayon.' },
  unreadable: {
    en: 'We could not read the answer. On public Wi-Fi, sign in to it first.',
    fil: 'Hindi mabasa ang sagot. Kung naka-public Wi-Fi, mag-sign in muna roon.',
  },
  tooLarge: { en: 'The answer was too large to open.', fil: 'Masyadong malaki ang sagot para mabuksan.' },
})

export interface Failure {
  kind: keyof typeof text
  /** The server's result code, or empty. */
  code: string
  /** Ready to show: the server's own words for a refusal, ours otherwise. */
  message: string
}

export function failure(kind: Failure['kind'], code = '', serverMessage = ''): Failure {
  return { kind, code, message: (kind === 'refused' && serverMessage.trim()) || text[kind] }
}

/** True when the server may have acted although we did not hear so. Only its own "no" rules that out. */
export function isOutcomeUnknown({ kind }: Failure): boolean {
  return kind !== 'refused' && kind !== 'signedOut'
}
