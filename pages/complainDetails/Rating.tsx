import { type ReactElement, type ReactNode, useState } from 'react'
import { toast } from '../../shared/platform/notices.ts'
import { common } from '../../shared/screen/text.ts'
import { Button } from '../../shared/ui/Button.tsx'
import { Dialog } from '../../shared/ui/Dialog.tsx'
import { ActionBar } from '../../shared/ui/Screen.tsx'
import { Stars } from '../../shared/ui/Stars.tsx'
import { useStore } from '../../shared/ui/useStore.ts'
import { $rating, sendScore } from './store.ts'
import { text } from './text.ts'

function RatingDialog(): ReactElement {
  const [score, setScore] = useState(0)
  const [wasSubmitted, setSubmitted] = useState(false)
  const close = (): void => $rating.set('closed')
  function submit(): void {
    setSubmitted(true)
    if (score) sendScore(score)
    else toast(text.chooseStar)
  }
  const actions = (
    <>
      <Button onPress={submit}>{text.send}</Button>
      <Button look="plain" onPress={close}>
        {common.cancel}
      </Button>
    </>
  )
  return (
    <Dialog title={text.rateTitle} onDismiss={close} actions={actions}>
      <p>{text.rateWhy}</p>
      <Stars label={text.rateTitle} score={score} onChoose={setScore} invalid={wasSubmitted && !score} />
    </Dialog>
  )
}

/** The button is for a borrower who cancels the dialog in order to finish reading the answer. */
export function Rating(): ReactNode {
  const rating = useStore($rating)
  return (
    rating !== 'sent' && (
      <>
        <ActionBar>
          <Button onPress={() => $rating.set('open')}>{text.rate}</Button>
        </ActionBar>
        {rating === 'open' && <RatingDialog />}
      </>
    )
  )
}
