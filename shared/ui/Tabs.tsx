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

export function Tabs({ label, titles, selected, onSelect, children }: TabsProps): ReactElement {
  function onKeyDown(event: KeyboardEvent): void {
    const target = { ArrowLeft: selected - 1, ArrowRight: selected + 1, Home: 0, End: -1 }[event.key]
    if (target === undefined || event.altKey) return // Alt with an arrow is the browser's Back or Forward
    event.preventDefault()
    const next = (target + titles.length) % titles.length
    onSelect(next)
    ;(event.currentTarget.children[next] as HTMLElement).focus()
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
