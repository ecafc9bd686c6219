/** Returns true when it dealt with the press. */
type BackHandler = () => boolean

let handlers: BackHandler[] = []

/** Takes the host's Back press ahead of earlier handlers, until the returned function is called. */
export function onBack(handler: BackHandler): () => void {
  handlers = [handler, ...handlers]
  return () => {
    handlers = handlers.filter((other) => other !== handler)
  }
}

export function pressBack(): boolean {
  return handlers.some((handler) => handler())
}
