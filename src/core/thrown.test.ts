import { expect, test } from 'vitest'
import { ScriptedTable } from '../../testing/table'
import { cluesOf } from './thrown'
import { type DieTrack, withLatest } from './tracks'

function groupCarried(lifted: string, arrived: string) {
  const table = new ScriptedTable()
  const sightings = [...table.show(lifted), ...table.show(arrived)]
  const tracks = sightings.reduce<DieTrack[]>((known, one) => withLatest(known, one, 'die'), [])
  return cluesOf(tracks.at(-1)!, tracks)!.groupCarried
}

test('a second find of a die that is lying there was not thrown', () => {
  const table = new ScriptedTable()
  table.show('G*2,1')
  const tracks = table.show('G@2,1 R*2.1,1').at(-1)!.tracks as DieTrack[]
  expect(cluesOf(tracks[1], tracks)).toBeUndefined()
})

test('one die that was lifted cannot have been carried to two places', () => {
  const both = groupCarried('3*2,1 3*5,1', '3@2,5 3@5,5')
  expect(both).toBeGreaterThan(0.5)
  expect(groupCarried('3*2,1 4*5,1', '3@2,5 3@5,5')).toBe(both / 2)
})

test('a moved table is told by its pattern, and four dice of six that keep theirs by chance are not', () => {
  const judged = (after: string) => {
    const table = new ScriptedTable()
    const sightings = [...table.show('1*1,1 2*3,1 3*5,1 4*7,1 5*9,1 6*11,1'), ...table.show(after)]
    const tracks = sightings.reduce<DieTrack[]>((known, one) => withLatest(known, one, 'die'), [])
    return tracks.slice(-6).filter((die) => cluesOf(die, tracks)).length
  }
  expect(judged('1#2,4 2#4,4 3#6,4 4#8,4 5#10,4 6#12,4')).toBe(0)
  expect(judged('1#2,4 2#4,4 3#6,4 4#8,4 1#3,6 2#6,6')).toBe(6)
})
