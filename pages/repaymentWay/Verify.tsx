import { type ReactElement, type SyntheticEvent, useEffect, useState } from 'react'
import { common } from '../../shared/screen/text.ts'
import { Button } from '../../shared/ui/Button.tsx'
import { Dialog } from '../../shared/ui/Dialog.tsx'
import { Field } from '../../shared/ui/Field.tsx'
import type { Mask } from '../../shared/ui/typing.ts'
import { useStore } from '../../shared/ui/useStore.ts'
import { $codeMistake, cancel, confirm, type Pending, resend, resendTimer, showAmount } from './store.ts'
import { text } from './text.ts'

const CODE: Mask = { clean: (typed) => typed.normalize('NFKC').replace(/\s/g, '') }

export function Verify({ pending }: { pending: Pending }): ReactElement {
  const [code, setCode] = useState('')
  const seconds = useStore(resendTimer.$seconds)
  useEffect(() => document.getElementById('code')?.focus(), [])

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    confirm(pending, code)
  }

  return (
    <Dialog title={text.verifyTitle} onDismiss={cancel}>
      <p>{text.verifyWhy(showAmount(pending.amount))}</p>
      <form className="stack-tight" onSubmit={submit}>
        <Field
          name="code"
          label={text.code}
          inputMode="numeric"
          autoComplete="one-time-code"
          mask={CODE}
          value={code}
          error={useStore($codeMistake)}
          onChange={(typed) => {
            setCode(typed)
            $codeMistake.set(undefined)
          }}
        />
        <Button look="plain" unavailable={seconds > 0} onPress={() => resend(pending)}>
          {seconds ? text.resendIn(seconds) : text.resend}
        </Button>
        <Button>{text.confirm}</Button>
        <Button look="plain" onPress={cancel}>
          {common.cancel}
        </Button>
      </form>
    </Dialog>
  )
}
