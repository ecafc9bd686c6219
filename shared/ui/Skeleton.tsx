import type { ReactElement } from 'react'
import './Skeleton.css'

/** Cards of the given heights in px, where the content's cards will be. The first says that it is loading. */
export function Skeleton({ heights, label }: { heights: readonly number[]; label: string }): ReactElement {
  return (
    <div className="stack" role="status">
      {heights.map((height, index) => (
        <div className="skeleton quiet" style={{ height }} key={index}>
          {index === 0 && label}
        </div>
      ))}
    </div>
  )
}
