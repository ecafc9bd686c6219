import type { ReactElement, ReactNode } from 'react'
import './Rows.css'

export interface Row {
  label: ReactNode
  value: ReactNode
  strong?: boolean
}

/** Label and value pairs. A pair that does not fit one line wraps whole, so amounts are never cut. */
export function Rows({ rows }: { rows: readonly Row[] }): ReactElement | null {
  if (!rows.length) return null
  return (
    <dl>
      {rows.map(({ label, value, strong }, index) => (
        <div className={strong ? 'row strong' : 'row'} key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}
