import type { ReactElement } from 'react'
import './Icon.css'

/** Decoration beside words, in the colour of the text. */
export function Icon({ path }: { path: string }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  )
}
