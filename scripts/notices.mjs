// Writes out/NOTICES.txt: the licence of Croupier, of its training pictures and of every package that it ships.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './setup.mjs'

/** @type {(...parts: string[]) => string} */
const textOf = (...parts) =>
  readFileSync(join(root, ...parts), 'utf8')
    .replaceAll('\r', '')
    .trim()

/** Where packages keep licences for the compiled code inside them. */
const FOLDERS = ['', 'codec', 'libheif-wasm']

/** @type {(path: string) => string[]} */
const licencesIn = (path) =>
  FOLDERS.filter((folder) => existsSync(join(root, path, folder))).flatMap((folder) =>
    readdirSync(join(root, path, folder), { withFileTypes: true })
      .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice|third.?party)/i.test(entry.name))
      .map(({ name }) => textOf(path, folder, name))
  )

/** @type {Map<string, string[]>} */
const packagesByLicence = new Map()
for (const [path, { dev, link, version, license }] of Object.entries(
  JSON.parse(textOf('package-lock.json')).packages
)) {
  if (!path.startsWith('node_modules/') || dev || link || !existsSync(join(root, path, 'package.json'))) continue
  const { name, author, homepage } = JSON.parse(textOf(path, 'package.json'))
  const credit = [license, author?.name ?? author, homepage].filter(Boolean).join(', ')
  const text = [...new Set(licencesIn(path))].join('\n\n') || 'The package carries no text of its licence.'
  packagesByLicence.set(text, [...(packagesByLicence.get(text) ?? []), `${name} ${version} (${credit})`])
}

const sections = [
  `Croupier\n\n${textOf('LICENSE')}`,
  textOf('build', 'notices.txt'),
  `The models' training pictures\n\n${/^## Data\n+([^]*?)\n+## /m.exec(textOf('models', 'README.md'))?.[1]}`,
  ...[...packagesByLicence].map(([text, names]) => `${names.join('\n')}\n\n${text}`)
]
writeFileSync(join(root, 'out', 'NOTICES.txt'), `${sections.join(`\n\n${'-'.repeat(60)}\n\n`)}\n`)
