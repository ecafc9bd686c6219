import type { Page } from '@playwright/test'

interface Drawing {
  width: number
  height: number
  /** `grain` is as hard to compress as a photo; `chat` is lines of text; `clear` is transparent. */
  look?: 'grain' | 'chat' | 'clear'
  type?: string
}

/** A picture whose quarters are red, green, blue and yellow, in reading order, unless `look` says otherwise. */
export async function drawPicture(page: Page, drawing: Drawing): Promise<Buffer> {
  const address = await page.evaluate(({ width, height, look, type = 'image/jpeg' }) => {
    const canvasOf = (size) => Object.assign(document.createElement('canvas'), size).getContext('2d')
    const context = canvasOf({ width, height })
    if (look === 'chat') {
      context.fillStyle = '#fff'
      context.fillRect(0, 0, width, height)
      Object.assign(context, { fillStyle: '#000', font: '42px sans-serif' })
      for (let y = 60; y < height; y += 160) context.fillText(`Pay today or we call your office ${y}`, 40, y)
    } else if (look !== 'clear') {
      ;['#f00', '#0f0', '#00f', '#ff0'].forEach((colour, index) => {
        context.fillStyle = colour
        context.fillRect(((index % 2) * width) / 2, ((index >> 1) * height) / 2, width / 2, height / 2)
      })
    }
    if (look === 'grain') {
      const tile = canvasOf({ width: 251, height: 251 })
      const grain = tile.createImageData(251, 251)
      let seed = 1
      for (const index of grain.data.keys()) {
        seed = (seed * 48_271) % 2_147_483_647
        grain.data[index] = index % 4 === 3 ? 48 : seed % 256
      }
      tile.putImageData(grain, 0, 0)
      context.fillStyle = context.createPattern(tile.canvas, 'repeat')
      context.fillRect(0, 0, width, height)
    }
    return context.canvas.toDataURL(type, 0.95)
  }, drawing)
  return Buffer.from(address.split(',')[1], 'base64')
}

/** A picture as Chromium shows it: its size, and the colour of each quarter as R, G, B, Y or W. */
export function lookAt(
  page: Page,
  bytes: Buffer,
): Promise<{ width: number; height: number; quarters: string }> {
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (one) => one.charCodeAt(0))]),
    )
    const context = new OffscreenCanvas(2, 2).getContext('2d')
    context.drawImage(image, 0, 0, 2, 2)
    const { data } = context.getImageData(0, 0, 2, 2)
    const names = { 100: 'R', '010': 'G', '001': 'B', 110: 'Y', 111: 'W' }
    const quarters = [0, 4, 8, 12].map(
      (at) =>
        names[
          data
            .slice(at, at + 3)
            .map((level) => level >> 7)
            .join('')
        ],
    )
    return { width: image.width, height: image.height, quarters: quarters.join('') }
  }, bytes.toString('base64'))
}
