import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { root } from '../../testing/files'

const source = join(root, 'src')
const SOURCES = readdirSync(source, { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.(ts|svelte|css|html)$/.test(path) && !path.endsWith('.test.ts'))
const OWN_FOLDER_OR_VISION = /^((renderer\/)?games\/[^/]+|main\/vision)\//

test("outside the games' own folders and vision, only four files name a game", () => {
  const naming = SOURCES.filter(
    (path) =>
      !OWN_FOLDER_OR_VISION.test(path) &&
      /(?<![a-z])greed(?!y)|farkle|diddly|squat/i.test(readFileSync(join(source, path), 'utf8'))
  )
  expect(naming.sort()).toEqual([
    'core/pieces.ts',
    'games/index.ts',
    'main/cli/calculate.ts',
    'renderer/games/index.ts'
  ])
})
