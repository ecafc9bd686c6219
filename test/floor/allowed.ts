import type { Use } from './compat.ts'

interface Allowance {
  feature: string
  /** Narrows it to the uses whose surrounding code matches. */
  near?: RegExp
  /** Narrows it to one file. */
  file?: string
  reason: string
}

/** Uses above the floor that are guarded, or that an old browser can do without. */
// biome-ignore format: a table reads best with one row an allowance
export const ALLOWED: Allowance[] = [
  { feature: 'api.AbortSignal.reason', near: /===|\.field/, reason: "A failure's own property." },
  { feature: 'api.Blob.text', near: /\.text\(\)\)\.includes/, reason: "The receiver is the Response of the build's check." },
  { feature: 'api.Blob.text', file: 'sw.js', reason: 'The receiver is a Response.' },
  { feature: 'javascript.builtins.String.matchAll', near: /clients\.matchAll/, reason: "The worker's Clients has had it since Chrome 42 and iOS 11.3." },
  { feature: 'api.Document.moveBefore', near: /moveBefore&&/, reason: 'Preact tests for it, and else uses insertBefore.' },
  { feature: 'api.Navigator.canShare', near: /canShare\)/, reason: 'Called with ?. to decide whether to offer the share sheet.' },
  { feature: 'api.Navigator.clipboard', near: /\|\|await/, reason: 'The second way to copy, inside a try.' },
  { feature: 'api.Navigator.contacts', near: /try\{/, reason: 'Only /testPreview tries it, and says so when it fails.' },
  { feature: 'api.Navigator.connection', reason: 'Read with ?. for saveData; without it the prefetch runs.' },
  { feature: 'api.Navigator.credentials', near: /sms/, reason: 'Used only where OTPCredential exists.' },
  { feature: 'api.Navigator.maxTouchPoints', reason: 'Finds an iPad that calls itself a Mac, which began with iOS 13.' },
  { feature: 'api.Navigator.serviceWorker', near: /serviceWorker:/, reason: 'Tested for; iOS web views lack it.' },
  { feature: 'api.Navigator.share', near: /files/, reason: 'Called only when canShare has agreed.' },
  { feature: 'javascript.builtins.globalThis', reason: 'The top of each document supplies it.' },
  { feature: 'api.queueMicrotask', reason: 'The top of each document supplies it.' },
  { feature: 'api.Document.timeline', near: /actualDisbursementDate/, reason: "A field of Fineract's reply." },
  { feature: 'javascript.builtins.Array.at', near: /^(?!.*\.at\(-?\d)/s, reason: "The bundler's short name for one of a chunk's exports. A call with an index is still refused." },
  { feature: 'javascript.builtins.Array.with', near: /modes:/, reason: "A method of lean-qr's own." },
  { feature: 'api.Response.bytes', near: /\.bytes[=,]/, reason: "A property of JsBarcode's own." },
  { feature: 'api.Window.navigation', near: /canGoBack/, reason: "Read with ?.; without it the app bar's Back goes by the referrer." },
  { feature: 'api.Window.navigation', near: /entries\(\)/, reason: 'Read with ?.; without it a finished form replaces itself.' },
  { feature: 'api.Window.visualViewport', reason: "Without it the keyboard rule watches the window's height alone." },

  { feature: 'css.properties.contain-intrinsic-size', reason: 'It only serves content-visibility.' },
  { feature: 'css.properties.content-visibility', reason: 'Without it, every row is laid out at once.' },
  { feature: 'css.at-rules.media.prefers-reduced-motion', reason: 'Before Chrome 74 the brief animations play.' },
  { feature: 'css.properties.align-self.end', near: /about-mission/, reason: 'It is in a grid; only flex items lacked it.' },
  { feature: 'css.properties.color-scheme', reason: 'An engine without it has no forced dark mode.' },
  { feature: 'css.properties.cursor', reason: 'A touch screen has no cursor.' },
  { feature: 'css.properties.resize', near: /resize: ?none/, reason: 'Old iOS cannot resize a text area anyway.' },
  { feature: 'css.properties.text-underline-offset', reason: 'Without it the underline sits closer.' },
  { feature: 'css.properties.text-size-adjust', near: /-webkit-/, reason: 'Chrome reads the prefixed name too.' },
  { feature: 'css.properties.user-select.all', reason: 'Without it a long press selects one group of digits.' },
  { feature: 'css.selectors.focus-visible', near: /^[^,]*:not\(:focus-visible\)[^,]*$/, reason: 'The rule only hides the ring after a tap; without it the ring stays.' },
  { feature: 'css.selectors.has', near: /unfolded/, reason: 'Without it the action bar stays held over an open list.' },
]

export function allows({ feature, near, file }: Allowance, use: Use & { file: string }): boolean {
  return feature === use.feature && (near?.test(use.excerpt) ?? true) && (!file || file === use.file)
}
