import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json'))) return folder
  if (dirname(folder) === folder) throw new Error('Croupier cannot find its own files. Install it again.')
  return findRoot(dirname(folder))
}

const root = findRoot(dirname(fileURLToPath(import.meta.url)))

/** A file of Croupier's own, whether it runs from source, from a build or from a package. */
export const ownFile = (...parts: string[]): string => join(root, ...parts)

/** For native and WebAssembly libraries, which stay out of the bundle and load only when needed. */
export const requireLibrary = createRequire(import.meta.url)
