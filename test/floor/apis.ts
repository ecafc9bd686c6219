import { isKnown, isMissing, membersOf } from './compat.ts'

/** Minified code has no types, so an API is recognised by its name and, where it is written out, its owner. */

const BUILTINS =
  'Array String Object Promise Map Set RegExp Date Number Function Error TypedArray ArrayBuffer'
const INTERFACES = `Window Document Node Element HTMLElement EventTarget Event Navigator History Location Storage
  URL URLSearchParams FormData Headers Response ReadableStream AbortSignal Blob File FileReader DOMTokenList
  NodeList Range Selection HTMLAnchorElement HTMLCanvasElement CanvasRenderingContext2D
  HTMLFormElement HTMLImageElement HTMLInputElement HTMLTemplateElement HTMLTextAreaElement
  KeyboardEvent InputEvent SubmitEvent`

/** The kinds of object that a page handles. */
const OWNERS = [
  ...BUILTINS.split(' ').map((name) => `javascript.builtins.${name}`),
  ...INTERFACES.split(/\s+/).map((name) => `api.${name}`),
]

/** A `Response` has always had these, and a `Blob` is far more often the receiver. */
const BLOB_READERS = ['arrayBuffer', 'text']

const INSTANCES = {
  document: 'Document',
  navigator: 'Navigator',
  history: 'History',
  location: 'Location',
  crypto: 'Crypto',
  performance: 'Performance',
  screen: 'Screen',
  Response: 'Response',
}

const memberFeatures = new Map<string, string[]>()
for (const owner of OWNERS) {
  for (const name of membersOf(owner))
    memberFeatures.set(name, [...(memberFeatures.get(name) ?? []), `${owner}.${name}`])
}

export function globalFeature(name: string): string | undefined {
  return [`javascript.builtins.${name}`, `api.Window.${name}`, `api.${name}`].find(isKnown)
}

/** `owner` is the global or the function call that the member is read from. */
export function ownedFeature(owner: string, name: string): string | undefined {
  if (/^(window|self|globalThis)$/.test(owner)) return globalFeature(name)
  if (owner === 'matchMedia' && /EventListener$/.test(name))
    return 'api.MediaQueryList.EventTarget_inheritance'
  return [
    `javascript.builtins.${owner}.${name}`,
    `api.${owner}.${name}_static`,
    `api.${INSTANCES[owner]}.${name}`,
  ].find(isKnown)
}

/** With the owner unknown, a name counts when no owner has it at the floor. */
export function memberFeature(name: string, isCalled: boolean): string | undefined {
  if (BLOB_READERS.includes(name)) return isCalled ? `api.Blob.${name}` : undefined
  const features = memberFeatures.get(name)
  return features?.every((feature) => isMissing(feature)) ? features[0] : undefined
}

export function eventFeature(type: string): string | undefined {
  return memberFeature(`${type.toLowerCase()}_event`, false)
}
