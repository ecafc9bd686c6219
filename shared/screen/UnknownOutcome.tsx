import type { ReactElement } from 'react'
import { wording } from '../config/wording.ts'
import { linkTo, loanIds } from '../platform/links.ts'
import { Button } from '../ui/Button.tsx'
import { Dialog } from '../ui/Dialog.tsx'

const text = wording({
  title: { en: 'We do not know if it went through', fil: 'Hindi namin alam kung natuloy ito' },
  body: {
    en: 'We got no clear answer, so the outcome is unknown. Check your order before you try again.',
    fil: 'Wala kaming nakuhang malinaw na sagot. Tingnan muna ang order mo bago subukan ulit.',
  },
  check: { en: 'Check order status', fil: 'Tingnan ang status ng order' },
})

/** For a loan or payment call that got no clear answer. It is never sent again by itself. */
export function UnknownOutcome({ onDismiss }: { onDismiss: () => void }): ReactElement {
  return (
    <Dialog
      title={text.title}
      onDismiss={onDismiss}
      closeIcon
      actions={<Button href={linkTo('order', loanIds())}>{text.check}</Button>}
    >
      <p>{text.body}</p>
    </Dialog>
  )
}
