import { expect, test } from 'vitest'
import { holds } from '../../../protocol/geometry'
import { Focus } from './focus'
import { FollowedPiece } from './followed-piece'
import { Grid } from './grid'
import { patchBefore } from './history'
import { likeness, patchOf, SAME_PIECE } from './likeness'

const SIDE = 64
const grid = new Grid({ width: SIDE, height: SIDE }, { width: SIDE, height: SIDE })
const box = [20, 20, 24, 24]
const opinion = { die: { none: 0, 3: 1 }, ink: {}, clarity: {}, angle: {}, crop: new Uint8Array(80 * 80 * 3) }

/** A boldly striped cloth, with or without a die that lets most of it show through. */
function momentAt(time, hasDie, gain = 0) {
  const data = Uint8Array.from({ length: SIDE ** 2 * 3 }, (_, at) => {
    const [x, y] = [Math.floor(at / 3) % SIDE, Math.floor(at / 3 / SIDE)]
    return 100 + gain + 40 * Math.sin(y / 3) + (hasDie && holds([25, 22, 12, 20], [x, y]) ? 25 : 0)
  })
  const none = grid.blank()
  return { time, tones: { width: SIDE, height: SIDE, data }, moving: none, hand: none, cup: none, either: none }
}

function faintDie() {
  const [bare, now] = [momentAt(0, false), momentAt(1000, true)]
  const [patch, barePatch] = [patchOf(grid, now.tones, box), patchBefore(grid, [bare, now], box, 1000)]
  expect(likeness(grid, bare.tones, box, patch)).toBeGreaterThan(SAME_PIECE)
  const candidate = { kind: 'die', box, score: 0.9 }
  const sight = { candidate, opinions: [opinion], patch, barePatch, past: { earliest: 0, since: 1000 }, now }
  const die = new FollowedPiece(0, { grid, pieces: 'pips', taught: () => ({}), focus: new Focus() }, sight)
  die.follow(momentAt(1100, true))
  return die
}

test('a faint die on a bold cloth has gone when the cloth is bare again', () => {
  const die = faintDie()
  for (const time of [1150, 1200, 1250]) die.follow(momentAt(time, false))
  expect(die).toMatchObject({ status: 'gone', lastSeen: 1100 })
})

test('it lies on through a change of light', () => {
  const die = faintDie()
  for (const time of [1150, 1200, 1250]) die.follow(momentAt(time, true, -30))
  expect(die).toMatchObject({ status: 'lying', lastSeen: 1250 })
})

test.each([
  ['one look', 0, 'unclear'],
  ['two looks', 1, undefined]
])('the doubt about a die that seems to lean, after it lay flat at %s', (_, moreLooks, doubt) => {
  const die = faintDie()
  if (moreLooks) die.addLook(die.verdict.candidate, [opinion], momentAt(1600, true))
  die.compared(false)
  die.compared(true)
  expect(die.track().reading.doubt).toBe(doubt)
})

test('a die that one look reads otherwise keeps its face, and is looked at again', () => {
  const die = faintDie()
  die.addLook(die.verdict.candidate, [opinion], momentAt(1600, true))
  expect(die.deservesAnotherLook).toBe(false)
  die.addLook(die.verdict.candidate, [{ ...opinion, die: { none: 0, 2: 1 } }], momentAt(3000, true))
  expect(die.track().reading).toMatchObject({ face: '3', sure: true })
  expect(die.deservesAnotherLook).toBe(true)
})

const [FLEW, PLACED] = [
  { flew: 1, slammed: 0, placed: 0 },
  { flew: 0.2, slammed: 0, placed: 0.8 }
]

/** It has looked the same from the time 1000 until `time`. */
function newDie(time, ways, faces) {
  const now = momentAt(time, true)
  const die = new FollowedPiece(
    0,
    { grid, pieces: 'pips', taught: () => ({}), focus: new Focus() },
    {
      candidate: { kind: 'die', box, score: 0.9 },
      opinions: [{ ...opinion, die: { none: 0, ...faces } }],
      patch: patchOf(grid, now.tones, box),
      past: { earliest: 950, since: 1000, arrival: {} },
      now
    }
  )
  die.follow(now)
  die.cameBy(ways)
  return die
}

test.each([
  ['a thrown die that is read for sure', FLEW, { 3: 1 }, 'lying'],
  ['one that may still be rocking', FLEW, { 3: 0.6, 5: 0.4 }, 'arriving'],
  ['one that fingers may be holding', PLACED, { 3: 1 }, 'arriving']
])('after one still glimpse, %s', (_, ways, faces, status) => expect(newDie(1050, ways, faces).status).toBe(status))

test.each([
  ['a thrown die that two frames show alike', 1033, FLEW, 'lying'],
  ['one that a single frame shows, perhaps in mid-air', 1000, FLEW, 'arriving'],
  ['one that fingers may be holding', 1033, PLACED, 'arriving']
])('when the camera repeats its frame, %s', (_, time, ways, status) => {
  const die = newDie(time, ways, { 3: 1 })
  expect(die.status).toBe('arriving')
  die.seenAgain(1100)
  expect(die.status).toBe(status)
})

test.each([
  [true, 1],
  [false, 2]
])('a die that has stirred is judged by its new look alone if it leant before: %s', (leant, looks) => {
  const die = faintDie()
  die.compared(leant)
  die.readAfterStirring(die.verdict.candidate, [opinion], momentAt(1200, true))
  expect(die.track()).toMatchObject({ looks })
})

test('a die that only a doubtful look has brought back can still turn out to have gone when it was hidden', () => {
  const die = faintDie()
  die.follow(momentAt(1150, false))
  die.seemsToBeBack(die.verdict.candidate, momentAt(1700, true))
  expect(die.status).toBe('lying')
  die.neverCameBack()
  expect(die).toMatchObject({ status: 'gone', lastSeen: 1100, goneAt: 1700 })
})

test('a find that was seen to come, and was taken for no die, is read again while the locator finds it clearly', () => {
  const [now, nothing] = [momentAt(1000, true), { ...opinion, die: { none: 1, 3: 0 } }]
  const [clear, faint] = [0.5, 0.2].map((score) => ({ kind: 'die', box, score }))
  const passedOver = (arrival) =>
    new FollowedPiece(
      0,
      { grid, pieces: 'pips', taught: () => ({}), focus: new Focus() },
      { candidate: clear, opinions: [nothing], past: { earliest: 0, since: 1000, arrival }, now }
    )
  const [came, wasThere] = [passedOver({ tumbling: 1 }), passedOver(undefined)]
  expect(came.deservesAnotherLook).toBe(false)
  expect([clear, faint].map((find) => came.mayHaveBeenPassedOver(find))).toEqual([true, false])
  expect(wasThere.mayHaveBeenPassedOver(clear)).toBe(false)
  came.addLook(clear, [opinion], now)
  expect([came.verdict.doubt, came.mayHaveBeenPassedOver(clear)]).toEqual([undefined, false])
})
