import { expect, test } from 'vitest'
import { UnshadedTable } from './unshaded-table'

const WOOD = [200, 160, 100]
const SHADED_WOOD = [100, 80, 50]
const SKIN = [210, 130, 110]

/** One pixel of the remembered table, when a shadow has crept over it and a glimpse then shows this colour. */
function tableAfter(colour: number[], shadedMs: number) {
  const pair = Uint8Array.from([...WOOD, ...WOOD])
  const unshaded = new UnshadedTable(pair, 0)
  for (let percent = 100; percent >= 50; percent--) {
    pair.set([...WOOD, ...WOOD].map((level) => (level * percent) / 100))
    unshaded.liftShadows(pair, 0)
  }
  pair.set(colour)
  unshaded.liftShadows(pair, shadedMs)
  return [...pair.subarray(3)]
}

test('a shadow that was learnt as table is taken off when it goes', () => expect(tableAfter(WOOD, 2000)).toEqual(WOOD))

test.each([
  ['that is still there', SHADED_WOOD, 2000],
  ['that a hand has come into', SKIN, 2000],
  ['that has lain there for long', WOOD, 20_000]
])('a shadow %s stays', (_, colour, shadedMs) => expect(tableAfter(colour, shadedMs)).toEqual(SHADED_WOOD))
