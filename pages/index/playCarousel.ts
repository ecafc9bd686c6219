const SLIDE_MS = 3000

/** Turns the pictures until the visitor pauses or picks one. With reduced motion it starts paused. */
export function playCarousel(carousel: HTMLElement): void {
  const slides = carousel.querySelectorAll('figure')
  const dots = carousel.querySelectorAll('.carousel-dot')
  const pause = carousel.querySelector('.carousel-pause') as HTMLElement
  let shown = 0
  let timer: number | undefined

  function show(next: number): void {
    shown = next
    slides.forEach((slide, index) => {
      slide.setAttribute('aria-hidden', String(index !== shown))
      dots[index]?.setAttribute('aria-current', String(index === shown))
    })
  }

  function setPaused(paused: boolean): void {
    window.clearInterval(timer)
    timer = paused ? undefined : window.setInterval(() => show((shown + 1) % slides.length), SLIDE_MS)
    pause.setAttribute('aria-pressed', String(paused))
  }

  pause.addEventListener('click', () => setPaused(timer !== undefined))
  dots.forEach((dot, index) => {
    dot.addEventListener('click', () => {
      setPaused(true)
      show(index)
    })
  })
  setPaused(window.matchMedia('(prefers-reduced-motion: reduce)').matches)
  carousel.dataset.started = 'yes'
}
