import type { ReactElement } from 'react'
import cost from '../../assets/site/cost.svg'
import shop from '../../assets/site/shop.svg'
import { Icon } from '../../shared/ui/Icon.tsx'
import { text } from './text.ts'
import './Carousel.css'

const PAUSE = 'M9 6v12m6-12v12'
const PLAY = 'M8 6v12l10-6z'

const SLIDES = [
  { picture: cost, description: text.costPicture, caption: text.costCaption },
  { picture: shop, description: text.shopPicture, caption: text.shopCaption },
]

/** The markup, resting on its first picture. `playCarousel` sets it going. */
export function Carousel(): ReactElement {
  return (
    <section className="carousel" aria-roledescription="carousel" aria-label={text.highlights}>
      {SLIDES.map(({ picture, description, caption }, index) => (
        <figure key={picture} aria-hidden={index > 0}>
          <figcaption>{caption}</figcaption>
          <img src={picture} alt={description} width={480} height={320} />
        </figure>
      ))}
      <div className="carousel-controls">
        {SLIDES.map(({ picture }, index) => (
          <button
            key={picture}
            className="carousel-dot"
            type="button"
            aria-label={`${text.showPicture} ${index + 1}`}
            aria-current={index === 0}
          />
        ))}
        <button className="carousel-pause" type="button" aria-label={text.pause} aria-pressed={false}>
          <Icon path={PAUSE} />
          <Icon path={PLAY} />
        </button>
      </div>
    </section>
  )
}
