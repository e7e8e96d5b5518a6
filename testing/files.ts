import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

export const root = resolve(__dirname, '..')
export const fixture = (name: string) => join(root, 'fixtures', name)
export const DEMO = join(root, 'src/renderer/public/demo.webm')
export const CLI = join(root, 'bin', 'croupier.js')

const made: string[] = []
export const removeScratch = () => made.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true }))
process.on('exit', removeScratch)

export function scratch() {
  made.push(mkdtempSync(join(tmpdir(), 'croupier-')))
  return made.at(-1)!
}

export const hasFfmpeg = spawnSync('ffmpeg', ['-version']).status === 0

/** The reference photos, clips and records are not part of the project, so their tests say when they are skipped. */
export function reference(name: string) {
  const path = resolve(root, '..', 'shared', name)
  if (!existsSync(path)) console.warn(`SKIPPED: the tests that need the reference material ../shared/${name}`)
  return existsSync(path) ? path : undefined
}

export function croupier(words: string[], options: { input?: string | Buffer; env?: NodeJS.ProcessEnv } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...words], {
    encoding: 'utf8',
    maxBuffer: 1e8,
    ...options
  })
  const json = words.includes('--json')
    ? stdout
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line))
    : []
  return { status, stdout, stderr, json }
}
