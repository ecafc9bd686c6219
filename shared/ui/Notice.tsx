import type { ReactElement, ReactNode } from 'react'
import { Icon } from './Icon.tsx'
import { ALERT, CHECK, INFO } from './icons.ts'
import './Notice.css'

const ICONS = { info: INFO, caution: ALERT, danger: ALERT, success: CHECK }

/** A tinted remark that stays on screen. */
export function Notice({
  tone = 'info',
  children,
}: {
  tone?: keyof typeof ICONS
  children: ReactNode
}): ReactElement {
  return (
    <div className={`notice ${tone}`} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon path={ICONS[tone]} />
      <div className="grow">{children}</div>
    </div>
  )
}
