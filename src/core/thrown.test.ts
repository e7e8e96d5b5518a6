import { expect, test } from 'vitest'
import { ScriptedTable } from '../../testing/table'
import type { Sighting } from '../protocol/tracks'
import { cluesOf, evidenceOfThrow } from './thrown'
import { showsANewFace, wasPushed } from './twins'
import { withLatest } from './known-tracks'
import type { DieTrack } from './tracks'

const tracksAfter = (sightings: Sighting[]) =>
  sightings.reduce<DieTrack[]>((known, one) => withLatest(known, one, 'die'), [])

function groupCarried(lifted: string, arrived: string) {
  const table = new ScriptedTable()
  const sightings = [...table.show(lifted), ...table.show(arrived)]
  const tracks = tracksAfter(sightings)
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
    const tracks = tracksAfter(sightings)
    return tracks.slice(-6).filter((die) => cluesOf(die, tracks)).length
  }
  expect(judged('1#2,4 2#4,4 3#6,4 4#8,4 5#10,4 6#12,4')).toBe(0)
  expect(judged('1#2,4 2#4,4 3#6,4 4#8,4 1#3,6 2#6,6')).toBe(6)
})

/** The evidence for the last die of the second view. `recast` changes each track, given when that view's dice came. */
function evidenceFor(before: string, after: string, recast?: (die: DieTrack, landed: number) => Partial<DieTrack>) {
  const table = new ScriptedTable()
  const sightings = [...table.show(before), ...table.show(after)]
  const scripted = tracksAfter(sightings)
  const tracks = scripted.map((die) => ({ ...die, ...recast?.(die, scripted.at(-1)!.since) }))
  return evidenceOfThrow(tracks.at(-1)!, tracks)
}

test('a die that stops where another lay was thrown, if that one turns up beside it', () => {
  const lyingUntilHit = ({ status }: DieTrack, landed: number) =>
    status === 'gone' ? { lastSeen: landed - 100, goneAt: landed } : {}
  expect(evidenceFor('1*5,3', '3*9,1 1*6,3 6*5,3', lyingUntilHit)).toBeGreaterThan(3)
  expect(evidenceFor('1*5,3', '3*9,1 6*5,3', lyingUntilHit)).toBe(-Infinity)
})

test('a die that a throw uncovers just beside where its twin lay was jostled, unless the twin was seen to go', () => {
  const hiddenUntilThen = ({ status }: DieTrack, landed: number) => (status === 'gone' ? { goneAt: landed } : {})
  expect(evidenceFor('G*5,3', 'R*9,1 D*12,5 G*5.3,3', hiddenUntilThen)).toBeLessThan(0)
  expect(evidenceFor('G*5,3', 'R*9,1 D*12,5 G*5.3,3')).toBeGreaterThan(3)
})

test('six dice that lie further apart than a hand is wide were not put down in a heap', () => {
  const heap = evidenceFor('', '1=1,3 2=2,3 3=3,3 4=1,4 5=2,4 6=3,4')
  expect(evidenceFor('', '1=1,3 2=2,3 3=6,3 4=7,3 5=2,4 6=3,4')).toBeGreaterThan(heap + 5)
})

test('dice that are glimpsed inside a cup, and hidden again at once, were not thrown', () => {
  const glimpsed = ({ since }: DieTrack) => ({ status: 'hidden' as const, lastSeen: since + 250 })
  expect(evidenceFor('', 'D%1,3 G%2,3')).toBeGreaterThan(0)
  expect(evidenceFor('', 'D%1,3 G%2,3', glimpsed)).toBeLessThan(0)
})

test.each([
  ['4*5,3', [true, false, false]],
  ['4*5,3 4*8,3', [true, true, false]]
])('of three dice alike, only as many were knocked there as have just left: %s', (before, pushed) => {
  const table = new ScriptedTable()
  const sightings = [...table.show(before), ...table.show('4*6,3 4*9,3 4*15,6')]
  const scripted = tracksAfter(sightings)
  const landed = scripted.at(-1)!.since
  const tracks = scripted.map((die) => (die.status === 'gone' ? { ...die, lastSeen: landed - 200 } : die))
  expect(tracks.slice(-3).map((die) => wasPushed(die, tracks))).toEqual(pushed)
})

test('a die that was pushed is not mistaken for a nearer one that landed too late to be it', () => {
  const table = new ScriptedTable()
  const sightings = [...table.show('4*5,3'), ...table.show('4*14,3 4*9,3')]
  const [left, pushed, thrown] = tracksAfter(sightings)
  const tracks = [{ ...left!, lastSeen: pushed!.since - 300 }, pushed!, { ...thrown!, since: pushed!.since + 400 }]
  expect(tracks.slice(1).map((die) => wasPushed(die, tracks))).toEqual([true, false])
})

test('a face is new if the only die that showed it has been put down elsewhere', () => {
  const isNew = (between: string) => {
    const table = new ScriptedTable()
    const views = ['1*2,1 4*5,1', between, `${between} 1=9,5`].flatMap((view) => table.show(view))
    const tracks = tracksAfter(views)
    return cluesOf(tracks.at(-1)!, tracks)!.newFace
  }
  expect([isNew('1@2,7'), isNew('4@2,7')]).toEqual([1, 0])
})

test('of two dice with the face of one that a throw has just knocked, only the nearer is not believed to have flown', () => {
  const table = new ScriptedTable()
  const tracks = tracksAfter([...table.show('6*4,4'), ...table.show('6*4,3 6*6,4')])
  const [knocked, ...landed] = tracks
  knocked.lastSeen = landed[0].since - 300
  expect(landed.map((die) => cluesOf(die, tracks)!.looksThrown > 0)).toEqual([false, true])
})

test('a die that an arm hid for seconds, and that shows again all but where it lay, was not thrown', () => {
  const hiddenLong = ({ status }: DieTrack, landed: number) =>
    status === 'gone' ? { lastSeen: landed - 2700, goneAt: landed } : {}
  expect(evidenceFor('G*5,3', 'R*9,1 D*12,5 G*5.15,3', hiddenLong)).toBeLessThan(0)
  expect(evidenceFor('G*5,3', 'R*9,1 D*12,5 G*5.5,3', hiddenLong)).toBeGreaterThan(3)
})

test('looking thrown counts for nothing in a die that was knocked just after an arm hid it', () => {
  const looksThrownAt = (place: string) => {
    const table = new ScriptedTable()
    const scripted = tracksAfter([...table.show('G*5,3'), ...table.show(`R*9,1 G#${place}`)])
    const { since } = scripted.at(-1)!
    const tracks = scripted.map((die) => (die.status === 'gone' ? { ...die, lastSeen: since - 500 } : die))
    return cluesOf(tracks.at(-1)!, tracks)!.looksThrown
  }
  expect(looksThrownAt('6.5,3')).toBe(0)
  expect(looksThrownAt('14,3')).toBeGreaterThan(0.5)
})

test('a face is new again once the die that showed it has been thrown', () => {
  const isNewAfter = (between: string) => {
    const table = new ScriptedTable()
    const tracks = tracksAfter([...table.show('R*2,1'), ...table.show(between), ...table.show('G@8,3 R@5,5')])
    return showsANewFace(tracks.at(-1)!, tracks)
  }
  expect([isNewAfter('G*8,3'), isNewAfter('G@8,3')]).toEqual([true, false])
})

test('a faint find whose face is only a guess is not where a slammed die came from', () => {
  const evidenceWith = (chance: number) =>
    evidenceFor('Eb*9,3', 'Eb&5,3', ({ status }, landed) =>
      status === 'gone' ? { presence: 0.4, chances: { Eb: chance }, lastSeen: landed - 100, goneAt: landed } : {}
    )
  expect([evidenceWith(0.02) > 0, evidenceWith(0.9) > 0]).toEqual([true, false])
})

test('a doubtful die that an arm long hid may be any that was picked up before, and not only one with its face', () => {
  const evidenceFor = (sign: string) => {
    const table = new ScriptedTable()
    const [lifted, found] = tracksAfter([...table.show('G*2,1'), ...table.show(`D${sign}*9,6`)])
    const tracks = [
      { ...lifted, lastSeen: found.since - 2600 },
      { ...found, earliest: found.since - 2400 }
    ]
    return evidenceOfThrow(tracks[1], tracks)
  }
  expect(evidenceFor('?')).toBeLessThanOrEqual(0)
  expect(evidenceFor('')).toBeGreaterThan(3)
})

test('of two finds that each crowd a die, the one with a plain face is likelier to have been thrown', () => {
  const tracks = new ScriptedTable().show('G#5,2 R#5,2.5 $#9,2 D?#9,2.5').at(-1)!.tracks as DieTrack[]
  const [, plain, , doubtful] = tracks.map((die) => evidenceOfThrow(die, tracks))
  expect(plain).toBeGreaterThan(doubtful + 0.5)
})

test('a die that lands in the open was not knocked there if its twin had been scooped up with others', () => {
  const pushedAfter = (lifted: string) => {
    const table = new ScriptedTable()
    const tracks = tracksAfter([...table.show(lifted), ...table.show('1*6.5,2')])
    const die = tracks.pop()!
    const gone = tracks.map((one) => ({ ...one, lastSeen: die.since - 750, goneAt: die.since - 600 }))
    return wasPushed(die, [...gone, die])
  }
  expect([pushedAfter('1*5,2'), pushedAfter('1*5,2 3*9,2 4*12,2')]).toEqual([true, false])
})

test('a die that is slammed on the very spot of one with its face was thrown, if that spot had long lain bare', () => {
  const evidenceAfter = (bareMs: number) => {
    const table = new ScriptedTable()
    const [lifted, found] = tracksAfter([...table.show('G*2,1'), ...table.show(''), ...table.show('G#2,1')])
    const tracks = [{ ...lifted, lastSeen: found.since - 5000, goneAt: found.earliest - bareMs }, found]
    return evidenceOfThrow(found, tracks)
  }
  expect(evidenceAfter(1000)).toBeLessThan(0)
  expect(evidenceAfter(4000)).toBeGreaterThan(3)
})
