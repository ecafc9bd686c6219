import type { KeyboardEvent, ReactElement, ReactNode } from 'react'
import './Tabs.css'

interface TabsProps {
  label: string
  titles: readonly string[]
  selected: number
  onSelect: (index: number) => void
  /** The selected tab's panel. */
  children: ReactNode
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 }

export function Tabs({ label, titles, selected, onSelect, children }: TabsProps): ReactElement {
  function onKeyDown({ key, currentTarget }: KeyboardEvent): void {
    const step = STEPS[key]
    if (!step) return
    const next = (selected + step + titles.length) % titles.length
    onSelect(next)
    ;(currentTarget.children[next] as HTMLElement).focus()
  }
  return (
    <>
      <div className="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {titles.map((title, index) => (
          <button
            type="button"
            role="tab"
            aria-selected={index === selected}
            tabIndex={index === selected ? 0 : -1}
            onClick={() => onSelect(index)}
            key={index}
          >
            {title}
          </button>
        ))}
      </div>
      <div className="stack" role="tabpanel" aria-label={titles[selected]}>
        {children}
      </div>
    </>
  )
}
