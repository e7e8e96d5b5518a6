import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { fixture } from '../../../testing/files'
import { decodePhoto } from './decode'
import { kindsIn } from './examine'
import { locate } from './locate'
import { loadNetworks } from './networks'
import { Pyramid } from './pyramid'
import { verdictsOn } from './read'
import { skim } from './skim'
import { isPresent } from './verdict'

/** What a skim settles in a photo, and what the reader says of the same finds and of the rest. */
async function skimmed(name: string, pieces, options = {}) {
  const [networks, picture] = [await loadNetworks(), await decodePhoto(readFileSync(fixture(`photos/${name}.jpg`)))]
  const pyramid = new Pyramid(picture)
  const candidates = await locate(networks, pyramid, kindsIn(pieces), true)
  const examination = { pieces, taught: {}, picture, mostViews: Infinity }
  const settled = await skim(networks, pyramid, candidates, { ...examination, ...options })
  const read = await verdictsOn(networks, pyramid, candidates, examination)
  const readToo = settled.map(({ candidate }) => read.find((verdict) => verdict.candidate === candidate))
  return { settled, readToo, left: read.filter((verdict) => !readToo.includes(verdict)) }
}

const said = (verdict) => (isPresent(verdict) ? [verdict.ranked[0], verdict.doubt] : 'nothing')

test.each([
  ['greed', 'greed'],
  ['pips-cluster', 'pips'],
  ['table', 'diddly-squat']
])('a skim settles most of the %s photo, as the reader would', async (name, pieces) => {
  const { settled, readToo, left } = await skimmed(name, pieces)
  expect(settled.filter(isPresent).length).toBeGreaterThan(left.filter(isPresent).length)
  expect(settled.map(said)).toEqual(readToo.map(said))
})

test.each([
  ['doubtful', 'pips'],
  ['cards-strangers', 'diddly-squat'],
  ['stacks-from-above', 'diddly-squat']
])('it leaves to the reader whatever is doubtful in the %s photo', async (name, pieces) => {
  const { readToo, left } = await skimmed(name, pieces)
  const isDoubtful = (verdict) => isPresent(verdict) && verdict.doubt
  expect(readToo.filter(isDoubtful)).toEqual([])
  expect(left.some(isDoubtful)).toBe(true)
})

test('it settles no stack', async () => {
  const { left } = await skimmed('stacks', 'diddly-squat')
  expect(left.map(({ ranked }) => ranked[0])).toEqual(expect.arrayContaining(['2', '3', '6', '10']))
})

test.each([{ careful: true }, { taught: { greed: () => undefined } }])('it settles nothing with %o', async (options) =>
  expect((await skimmed('greed', 'greed', options)).settled).toEqual([])
)
