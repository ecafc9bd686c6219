import type { ReactElement, ReactNode } from 'react'
import './Card.css'

export function Card({ title, children }: { title?: string; children: ReactNode }): ReactElement {
  return (
    <section className="card stack-tight">
      {title && <h2>{title}</h2>}
      {children}
    </section>
  )
}
