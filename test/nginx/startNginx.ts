import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { type IncomingHttpHeaders, request } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { listen } from '../../shared/tooling/serve.ts'

const NGINX = '/usr/sbin/nginx'

export interface Answer {
  status: number
  headers: IncomingHttpHeaders
  /** As sent, still compressed. */
  body: Buffer
}

export interface Nginx {
  origin: string
  /** One request. No redirect is followed. */
  ask(path: string, headers?: Record<string, string>, body?: string | Buffer): Promise<Answer>
  /** The text of each log, the main ones included. */
  logs(): string
  stop(): Promise<void>
}

/** A folder that nginx's workers can read, though they drop root. */
export function publicFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'hiram-nginx-'))
  chmodSync(folder, 0o755)
  return folder
}

/** Debian's own nginx.conf, less its sites and with every path inside the prefix. */
const MAIN = `daemon off; pid nginx.pid; error_log main.error.log; events {}
http {
  include /etc/nginx/mime.types; default_type application/octet-stream;
  sendfile on; gzip on; access_log main.access.log;
  ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`).join(' ')}
  include hiram.conf;
}`

function edited(edits: Record<string, string>): string {
  return Object.entries(edits).reduce(
    (text, [from, to]) => {
      if (!text.includes(from)) throw new Error(`docs/nginx.conf no longer has "${from}".`)
      return text.replaceAll(from, to)
    },
    readFileSync('docs/nginx.conf', 'utf8'),
  )
}

/** Runs docs/nginx.conf on loopback, with the edits that an operator makes. */
export async function startNginx(
  root: string,
  api: string,
  edits: Record<string, string> = {},
): Promise<Nginx> {
  if (!existsSync(NGINX)) throw new Error('No nginx. On Debian: apt-get install nginx-light')
  const { origin, close } = await listen(0)
  await close()
  const prefix = publicFolder()
  const config = edited({
    // Twice, so that nginx has a second server that it could try.
    'server 127.0.0.1:8080;': `server ${new URL(api).host} max_fails=0;`.repeat(2),
    'listen 80;': `listen ${new URL(origin).host};`,
    '/var/www/hiram': root,
    '/var/log/nginx': prefix,
    ...edits,
  })
  writeFileSync(join(prefix, 'hiram.conf'), config)
  writeFileSync(join(prefix, 'nginx.conf'), MAIN)

  const nginx = spawn(NGINX, ['-p', prefix, '-c', 'nginx.conf'], { stdio: 'inherit' })
  const exited = once(nginx, 'exit')
  // nginx writes this file once it is listening.
  while (!existsSync(join(prefix, 'nginx.pid'))) {
    if (nginx.exitCode !== null) throw new Error('nginx refused the config; its reason is above.')
    await sleep(20)
  }

  return {
    origin,
    async ask(path, headers = {}, body = undefined) {
      const method = body === undefined ? 'GET' : 'POST'
      const [response] = await once(
        request(origin, { path, method, headers, agent: false }).end(body),
        'response',
      )
      return { status: response.statusCode, headers: response.headers, body: await buffer(response) }
    },
    logs: () =>
      ['main.access', 'main.error', 'hiram.access', 'hiram.error']
        .map((name) => readFileSync(join(prefix, `${name}.log`), 'utf8'))
        .join(''),
    async stop() {
      nginx.kill()
      await exited
      rmSync(prefix, { recursive: true })
    },
  }
}
