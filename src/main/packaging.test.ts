import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import shipRuntime from '../../scripts/visual-cpp.mjs'
import { root, scratch } from '../../testing/files'

const lock = readFileSync(join(root, 'package-lock.json'), 'utf8')
const IMPORT = /(?:^\s*import (?!type )[^']*?from |requireLibrary\()'((?:@[\w-]+\/)?\w[\w.-]*)['/]/gm

test('every package that the app loads is one that an audit without development packages sees', () => {
  const loaded = readdirSync(join(root, 'src'), { recursive: true })
    .filter((path) => /\.(ts|svelte)$/.test(path) && !path.endsWith('.test.ts'))
    .flatMap((path) => [...readFileSync(join(root, 'src', path), 'utf8').matchAll(IMPORT)].map(([, name]) => name))
  const { packages } = JSON.parse(lock)
  expect(loaded).toEqual(expect.arrayContaining(['zod', 'svelte', 'electron', 'onnxruntime-node']))
  expect([...new Set(loaded)].filter((name) => packages[`node_modules/${name}`].dev)).toEqual([])
})

test('the lock file names no registry', () => expect(lock).not.toMatch(/"resolved": "\w+:/))

test('a Windows package gets the Visual C++ runtime beside each native library, or is refused', () => {
  const [appOutDir, system] = [scratch(), scratch()]
  mkdirSync(join(appOutDir, 'libsql'))
  writeFileSync(join(appOutDir, 'libsql', 'index.node'), '')
  const pack = () => shipRuntime({ electronPlatformName: 'win32', appOutDir }, system)
  expect(pack).toThrow(/Missing: vcruntime140.dll/)
  const runtime = [
    'msvcp140.dll',
    'msvcp140_1.dll',
    'msvcp140_atomic_wait.dll',
    'vcruntime140.dll',
    'vcruntime140_1.dll'
  ]
  for (const name of runtime) writeFileSync(join(system, name), '')
  pack()
  expect(readdirSync(join(appOutDir, 'libsql')).sort()).toEqual(['index.node', ...runtime])
})
