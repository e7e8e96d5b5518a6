import { expect, test, vi } from 'vitest'
import * as finding from '../finds'
import * as locating from '../locate'
import { loadNetworks } from '../networks'
import { withPyramid } from '../pyramid'
import { Search } from './search'

const PICTURE = { width: 640, height: 320 }

const findsOf = (search, occasion, review = false) =>
  withPyramid({ ...PICTURE, data: new Uint8Array(PICTURE.width * PICTURE.height * 4) }, (pyramid) =>
    search.find(pyramid, { region: [0, 0, PICTURE.width, PICTURE.height], review }, { ...occasion, time: 0 })
  )

/** How wide a 64-pixel die is to the locator, after dice were found with each of these scores. */
async function dieWidthAfter(scores: number[]) {
  const networks = await loadNetworks()
  let seenWidth = 0
  const locate = (bytes, width, height, floor) => networks.locate(bytes, (seenWidth = width), height, floor)
  const search = new Search({ ...networks, locate }, ['die'], PICTURE, () => ({}), { isTilted: false })
  for (const score of scores) search.learn({ kind: 'die', box: [0, 0, 64, 64], score })
  await findsOf(search, { tableIsEmpty: false, isUncovered: true })
  return (64 * seenWidth) / PICTURE.width
}

const times = (count: number, score: number) => Array(count).fill(score)

test('dice that are faintly found are looked at more closely, for as long as they need it', async () => {
  const usual = await dieWidthAfter(times(6, 0.8))
  const closer = await dieWidthAfter(times(6, 0.5))
  expect(closer).toBeGreaterThan(1.5 * usual)
  expect(await dieWidthAfter(times(2, 0.5))).toBe(usual)
  expect(await dieWidthAfter([...times(6, 0.5), ...times(15, 0.8)])).toBe(closer)
  expect(await dieWidthAfter([...times(6, 0.5), ...times(15, 0.92)])).toBe(usual)
})

test.each([
  ['is read at once on an empty table', true, true, [0.2], [0.2]],
  ['waits for a review beside a hand', true, false, [0.2], []],
  ['waits for a review among other pieces', false, true, [0.2], []],
  ['waits for the review that a plainer one brings on', true, true, [0.8, 0.2], [0.8]]
])('a very faint die %s', async (_, tableIsEmpty, isUncovered, scores, read) => {
  const search = new Search(await loadNetworks(), ['die'], PICTURE, () => ({}), { isTilted: false })
  vi.spyOn(locating, 'locateOnce').mockResolvedValueOnce(
    scores.map((score, at) => ({ kind: 'die', box: [100 + 300 * at, 100, 60, 60], score }))
  )
  expect((await findsOf(search, { tableIsEmpty, isUncovered })).map(({ score }) => score)).toEqual(read)
})

test.each([
  ['is read at once in the open', true, [0.8, 0.2]],
  ['waits for a review beside a hand', false, [0.8]]
])('a very faint die of a throw that is landing %s', async (_, isUncovered, read) => {
  const search = new Search(await loadNetworks(), ['die'], PICTURE, () => ({}), { isTilted: false })
  vi.spyOn(locating, 'locateOnce').mockResolvedValueOnce(
    [0.8, 0.2].map((score, at) => ({ kind: 'die', box: [100 + 300 * at, 100, 60, 60], score }))
  )
  const found = await findsOf(search, { tableIsEmpty: false, isUncovered, expectsMoreDice: true })
  expect(found.map(({ score }) => score)).toEqual(read)
})

test.each([
  ['takes the box that it has from afar', 0.45, [108, 108, 66, 62]],
  ['keeps its box if it is no clearer from there', 0.3, [100, 100, 88, 80]]
])('at a review, a faint die %s', async (_, score, box) => {
  const search = new Search(await loadNetworks(), ['die'], PICTURE, () => ({}), { isTilted: false })
  search.learn({ kind: 'die', box: [0, 0, 64, 64], score: 0.9 })
  vi.spyOn(locating, 'locateOnce').mockResolvedValueOnce([{ kind: 'die', box: [100, 100, 88, 80], score: 0.17 }])
  vi.spyOn(finding, 'findsNear').mockResolvedValueOnce([{ kind: 'die', box: [108, 108, 66, 62], score }])
  const found = await findsOf(search, { tableIsEmpty: false, isUncovered: true }, true)
  expect(found.map(({ box }) => box)).toEqual([box])
})
