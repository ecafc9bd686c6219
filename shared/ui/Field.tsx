import { type InputHTMLAttributes, type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react'
import { applyMask, deleteBeyondSpace, type Mask } from './typing.ts'
import './Field.css'

const AS_TYPED: Mask = { clean: (text) => text }

interface FieldProps
  extends Pick<InputHTMLAttributes<HTMLInputElement>, 'type' | 'inputMode' | 'autoComplete' | 'placeholder'> {
  /** Unique on the page: it is the input's id too. */
  name: string
  label: string
  /** The clean value. */
  value: string
  onChange: (value: string) => void
  mask?: Mask
  /** Marks the field and is shown under it. */
  error?: string
  /** Sits beside the input: a captcha, a button. */
  children?: ReactNode
}

/**
 * A labelled input. The element owns its text, so what was typed into the prerendered page before the
 * script arrived is taken up and not wiped, and an IME is left alone until it has finished composing.
 */
export function Field({
  name,
  label,
  value,
  onChange,
  mask = AS_TYPED,
  error,
  children,
  ...rest
}: FieldProps): ReactElement {
  const element = useRef<HTMLInputElement>(null)
  const isComposing = useRef(false)
  const latest = useRef<{ value?: string; take(): void }>({ take() {} })
  latest.current.take = () => {
    const input = element.current
    if (!input) return
    // Android keyboards compose each word, and a tap on a button may come before the word has ended.
    latest.current.value = isComposing.current ? mask.clean(input.value) : applyMask(input, mask)
    onChange(latest.current.value)
  }

  // Listened to directly: on some hosts Preact cannot tell the letter case of composition events.
  useLayoutEffect(() => {
    const input = element.current as HTMLInputElement
    input.addEventListener('compositionstart', () => {
      isComposing.current = true
    })
    input.addEventListener('compositionend', () => {
      isComposing.current = false
      latest.current.take()
    })
  }, [])

  useLayoutEffect(() => {
    const input = element.current as HTMLInputElement
    if (latest.current.value === undefined && input.value) latest.current.take()
    else if (latest.current.value !== value) {
      latest.current.value = value
      isComposing.current = false // setting the text ends a composition without an event
      input.value = mask.show ? mask.show(value) : value
    }
  }, [value, mask])

  return (
    <div className="field">
      <label htmlFor={name}>{label}</label>
      <div className="field-line">
        <input
          {...rest}
          className="control"
          id={name}
          ref={element}
          aria-invalid={error ? true : undefined}
          aria-describedby={error ? `${name}-error` : undefined}
          onInput={({ currentTarget, nativeEvent }) => {
            if (mask.show && !isComposing.current)
              deleteBeyondSpace(currentTarget, nativeEvent.inputType, latest.current.value)
            latest.current.take()
          }}
        />
        {children}
      </div>
      {error && (
        <p className="field-error" id={`${name}-error`}>
          {error}
        </p>
      )}
    </div>
  )
}
