import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { onTestFinished } from 'vitest'
import { BRIDGE_ACTIONS } from '../../shared/config/names.ts'

const [GJS, XVFB] = ['/usr/bin/gjs', '/usr/bin/Xvfb']

/** A CI machine has no GPU, desktop session or message bus. */
const HEADLESS = {
  DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  GSETTINGS_BACKEND: 'memory',
  LANG: 'C.UTF-8',
  NO_AT_BRIDGE: '1',
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  WEBKIT_DISABLE_DMABUF_RENDERER: '1',
}

export interface Host {
  /** What the page has posted to `webkit.messageHandlers`, in order. */
  messages: { action: string; payload: unknown }[]
  /** Uncaught errors and breaches of the security policy. */
  pageErrors: string[]
  /** Runs a script in the page, as `evaluateJavaScript` does on iOS. */
  evaluate(script: string): Promise<unknown>
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, 'exit')
}

/** Opens an address in a new web view on a display of its own, until the test ends. */
export async function startHost(address: string): Promise<Host> {
  if (![GJS, XVFB].every(existsSync))
    throw new Error('No WebKitGTK host. On Debian: apt-get install gjs gir1.2-webkit2-4.1 xvfb')
  const home = mkdtempSync(join(tmpdir(), 'hiram-webkit-'))
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }))

  // Xvfb picks a free display, and prints its number once it is ready.
  const xvfb = spawn(XVFB, ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'inherit'] })
  onTestFinished(() => stop(xvfb))
  const [display] = await once(createInterface(xvfb.stdout), 'line')

  const gjs = spawn(GJS, ['-m', 'test/webkit/host.js', address, ...BRIDGE_ACTIONS], {
    env: { ...HEADLESS, PATH: process.env.PATH, HOME: home, DISPLAY: `:${display}` },
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  onTestFinished(() => stop(gjs))

  const waiting: { resolve(result: unknown): void; reject(error: Error): void }[] = []
  const host: Host = {
    messages: [],
    pageErrors: [],
    evaluate: (script) =>
      new Promise((resolve, reject) => {
        waiting.push({ resolve, reject })
        gjs.stdin.write(`${JSON.stringify(script)}\n`)
      }),
  }
  createInterface(gjs.stdout).on('line', (line) => {
    const { message, pageError, failure, result } = JSON.parse(line)
    if (message) host.messages.push(message)
    else if (pageError) host.pageErrors.push(pageError)
    else if (failure) waiting.shift()?.reject(new Error(failure))
    else waiting.shift()?.resolve(result)
  })
  gjs.on('exit', () => waiting.shift()?.reject(new Error('The host ended; its reason is above.')))
  return host
}
