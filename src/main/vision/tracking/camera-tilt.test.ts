import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { fixture } from '../../../../testing/files'
import { decodePhoto } from '../decode'
import { locate } from '../locate'
import { loadNetworks } from '../networks'
import { Pyramid } from '../pyramid'
import { verdictsOn } from '../read'
import { CameraTilt } from './camera-tilt'
import { Grid } from './grid'

async function diceIn(name: string) {
  const networks = await loadNetworks()
  const picture = await decodePhoto(readFileSync(fixture(`photos/${name}.jpg`)))
  const pyramid = new Pyramid(picture)
  const examination = { pieces: 'pips', taught: {}, picture, mostViews: 1 }
  const dice = await verdictsOn(networks, pyramid, await locate(networks, pyramid, ['die'], true), examination)
  return { pyramid, dice: dice.sort((a, b) => a.candidate.box[0] - b.candidate.box[0]) }
}

const newTilt = async (picture: { width: number; height: number }) =>
  new CameraTilt(await loadNetworks(), { grid: new Grid({ width: 50, height: 50 }, picture), pieces: 'pips' })

/** The turn for a doubtful die at the bottom of the picture, after each of these tables has been seen. */
async function turnsAfter(...names: string[]) {
  const tilt = await newTilt({ width: 200, height: 200 })
  const turns = []
  for (const name of names) {
    const { pyramid, dice } = await diceIn(`pips-${name}`)
    await tilt.learn(pyramid, dice)
    turns.push(tilt.turnFor({ candidate: { kind: 'die', box: [90, 180, 20, 20] }, doubt: 'mark' }))
  }
  return turns
}

test('a doubtful die is turned once three tables have shown the camera to be overhead', async () =>
  expect(await turnsAfter('cluster', 'cluster', 'cluster')).toEqual([0, 0, 180]))

test('one table that shows a tilt outweighs any that do not', async () =>
  expect(await turnsAfter('cluster', 'tilted', 'cluster', 'cluster')).toEqual([0, 0, 0, 0]))

test('under an overhead camera, a die that looks cocked is turned only if it lies far out', async () => {
  const [tilt, { pyramid, dice }] = [await newTilt({ width: 200, height: 200 }), await diceIn('pips-cluster')]
  for (let trial = 0; trial < 3; trial++) await tilt.learn(pyramid, dice)
  const turnAt = (y: number) => tilt.turnFor({ candidate: { kind: 'die', box: [90, y, 20, 20] }, doubt: 'unclear' })
  expect([turnAt(120), turnAt(180)]).toEqual([0, 180])
})

test('a lone die on its corner is known by the dice of an earlier throw', async () => {
  const { pyramid, dice } = await diceIn('cornered-pips')
  const [tilt, lone] = [await newTilt(pyramid), dice.at(-1)]
  expect(tilt.leans(lone, [lone])).toBe(false)
  await tilt.learn(pyramid, dice.slice(0, -1))
  expect(tilt.leans(lone, [lone])).toBe(true)
})
