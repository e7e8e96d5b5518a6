import { readFile } from 'node:fs/promises'
import { extname } from 'node:path'
import { ownFile } from '../installation'

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.webm': 'video/webm'
}

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' blob:",
  "media-src 'self' blob:",
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'"
].join('; ')

export const HEADERS = {
  'Content-Security-Policy': POLICY,
  'X-Content-Type-Options': 'nosniff',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-cache'
}

export interface Page {
  status: number
  headers: Record<string, string>
  body: Uint8Array
}

export const plainPage = (status: number, text: string): Page => ({
  status,
  headers: { ...HEADERS, 'Content-Type': 'text/plain; charset=utf-8' },
  body: Buffer.from(`${text}\n`)
})

/** A file of the built screens. Only flat names can match, so no path leads out of their folder. */
export async function screenFile(path: string): Promise<Page> {
  const name = path === '/' ? 'index.html' : /^\/((?:assets\/)?[\w-]+(?:\.[\w-]+)+)$/.exec(path)?.[1]
  const type = TYPES[extname(name ?? '')]
  const body = name && type && (await readFile(ownFile('out', 'renderer', name)).catch(() => undefined))
  return body ? { status: 200, headers: { ...HEADERS, 'Content-Type': type }, body } : plainPage(404, 'Not found')
}

/** A built page, to be served under any path. The build names its scripts and styles as if they lay beside it. */
export async function pageAnywhere(name: string): Promise<Page> {
  const page = await screenFile(`/${name}`)
  return { ...page, body: Buffer.from(Buffer.from(page.body).toString().replaceAll('="./', '="/')) }
}
