import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { root } from '../../testing/files'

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
