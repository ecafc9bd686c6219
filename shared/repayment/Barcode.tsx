import { type ReactElement, useEffect, useState } from 'react'
import { wording } from '../config/wording.ts'
import type { Bars } from './code128.ts'

const text = wording({
  barcode: { en: 'Barcode', fil: 'Barcode' },
  missing: {
    en: 'No barcode. Give the cashier the number.',
    fil: 'Walang barcode. Ibigay sa cashier ang numero.',
  },
})

/** Fetches the encoder when it is first needed. It gives nothing when it cannot be fetched. */
export function loadBars(value: string): Promise<Bars | undefined> {
  return import('./code128.ts').then(({ barsFor }) => barsFor(value)).catch(() => undefined)
}

export function Barcode({ value }: { value: string }): ReactElement {
  const [drawn, setDrawn] = useState<{ value: string; bars?: Bars }>()
  useEffect(() => void loadBars(value).then((bars) => setDrawn({ value, bars })), [value])
  return (
    <div className="barcode quiet">
      {drawn?.value === value &&
        (drawn.bars ? (
          <svg
            viewBox={`0 0 ${drawn.bars.width} 1`}
            preserveAspectRatio="none"
            role="img"
            aria-label={text.barcode}
          >
            <path d={drawn.bars.path} />
          </svg>
        ) : (
          text.missing
        ))}
    </div>
  )
}
