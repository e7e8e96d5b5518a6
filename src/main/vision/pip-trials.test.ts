import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import labels from '../../../fixtures/photos/pieces.json'
import { fixture } from '../../../testing/files'
import { withoutDecipherer } from '../../../testing/networks'
import { decodePhoto } from './decode'
import { PIP_TRAITS } from './highlight'
import { locate } from './locate'
import { loadNetworks } from './networks'
import { mayBeTried, PipTrials } from './pip-trials'
import { Pyramid } from './pyramid'
import { read, verdictsOn } from './read'
import { isPresent } from './verdict'

const photoOf = (trait) => decodePhoto(readFileSync(fixture(`photos/marbled-${trait}.jpg`)))

/** By the reader alone, so that most of these dice are doubtful. */
async function plainlyRead(trait) {
  const [networks, picture] = [await loadNetworks(), await photoOf(trait)]
  const pyramid = new Pyramid(picture)
  const candidates = await locate(networks, pyramid, ['die'], true)
  const examination = { pieces: 'pips', taught: {}, picture, mostViews: Infinity }
  const dice = (await verdictsOn(withoutDecipherer(networks), pyramid, candidates, examination)).filter(isPresent)
  return { networks, pyramid, dice: dice.sort((a, b) => a.candidate.box[0] - b.candidate.box[0]) }
}

test.each(['darkest', 'lightest'])(
  'marbled dice whose pips are the %s are read, though not as they stand',
  async (trait) => {
    const truth = labels[`marbled-${trait}`]
    expect((await plainlyRead(trait)).dice.map(({ ranked }) => ranked[0])).not.toEqual(truth)
    expect((await read(await photoOf(trait), 'pips')).dice.map(({ face }) => face)).toEqual(truth)
  }
)

test('coloured pips on black and white are read', async () => {
  const { dice } = await read(await photoOf('most-vivid'), 'pips')
  expect(dice.map(({ face }) => face)).toEqual(labels['marbled-most-vivid'])
})

test('a photo whose dice needed highlighting is never sure that none was missed', async () => {
  const { dice, sure } = await read(await photoOf('darkest'), 'pips')
  expect([dice.every((die) => die.sure), sure]).toEqual([true, false])
})

test('one die proves no trait, and gets its second opinion once others have', async () => {
  const { networks, pyramid, dice } = await plainlyRead('darkest')
  const [trials, [fourth]] = [new PipTrials(networks), dice.splice(3, 1)]
  await trials.hold(pyramid, [[fourth, fourth]])
  expect(trials.secondOpinionOn(fourth)).toBeUndefined()
  await trials.hold(
    pyramid,
    dice.map((die) => [die, die])
  )
  expect(trials.secondOpinionOn(fourth).ranked[0]).toBe('4')
})

test('no trait is believed at a table whose dice each need another', async () => {
  const trials = new PipTrials(await loadNetworks())
  const tried = []
  for (const trait of PIP_TRAITS) {
    const { pyramid, dice } = await plainlyRead(trait)
    await trials.hold(
      pyramid,
      dice.slice(0, 3).map((die) => [die, die])
    )
    tried.push(...dice.slice(0, 3))
  }
  expect(tried.map((die) => trials.secondOpinionOn(die))).toEqual(Array(9).fill(undefined))
})

test('letter dice, and pips of a taught set, are never tried', async () => {
  const [die] = (await plainlyRead('darkest')).dice
  expect(mayBeTried(die, { pieces: 'pips', taught: {} })).toBe(true)
  expect(mayBeTried(die, { pieces: 'greed', taught: {} })).toBe(false)
  expect(mayBeTried(die, { pieces: 'pips', taught: { pips: () => undefined } })).toBe(false)
})
