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

/** The turn for a doubtful die at the bottom of the picture, after each of these tables has been seen. */
async function turnsAfter(...names: string[]) {
  const networks = await loadNetworks()
  const tilt = new CameraTilt(networks, {
    grid: new Grid({ width: 50, height: 50 }, { width: 200, height: 200 }),
    pieces: 'pips'
  })
  const turns = []
  for (const name of names) {
    const picture = await decodePhoto(readFileSync(fixture(`photos/pips-${name}.jpg`)))
    const pyramid = new Pyramid(picture)
    const examination = { pieces: 'pips', taught: {}, picture, mostViews: 1 }
    await tilt.learn(
      pyramid,
      await verdictsOn(networks, pyramid, await locate(networks, pyramid, ['die'], true), examination)
    )
    turns.push(tilt.turnFor({ candidate: { kind: 'die', box: [90, 180, 20, 20] }, doubt: 'mark' }))
  }
  return turns
}

test('a doubtful die is turned once three tables have shown the camera to be overhead', async () =>
  expect(await turnsAfter('cluster', 'cluster', 'cluster')).toEqual([0, 0, 180]))

test('one table that shows a tilt outweighs any that do not', async () =>
  expect(await turnsAfter('cluster', 'tilted', 'cluster', 'cluster')).toEqual([0, 0, 0, 0]))
