import { expect, test } from 'vitest'
import { isThrownTwin, seemsBackButBeside, wasFalseReturn } from './same-spot'

const [box, beside, now] = [[100, 100, 50, 50], [112, 100, 50, 50], { time: 10_000 }]
const die = (more) => ({ box, verdict: { candidate: { kind: 'die' } }, looksAsBefore: () => true, ...more })
const hidden = (ms) => die({ status: 'hidden', lastSeen: now.time - ms })
const gone = (ms, bareMs) => die({ status: 'gone', lastSeen: now.time - ms, goneAt: now.time - bareMs })

test.each([
  ['long hidden, and likely thrown', hidden(2200), box, 0.15, false],
  ['long hidden, and plainly thrown', hidden(2200), box, 0.01, true],
  ['seen to be gone, and likely thrown', gone(2200, 1300), box, 0.15, true],
  ['seen to be gone, and likely uncovered', gone(2200, 1300), box, 0.6, false],
  ['only just seen to be gone, and beside its place', gone(1250, 300), beside, 0.6, true],
  ['only just seen to be gone, and in its place', gone(1250, 300), box, 0.01, false],
  ['nudged under a hand', hidden(1250), beside, 0.01, false],
  ['lost to a bad frame', gone(400, 300), beside, 0.01, false]
])('whether a die is another, when the known one was %s', async (_, known, found, chanceOfPlacing, isAnother) =>
  expect(await isThrownTwin(known, found, now, async () => chanceOfPlacing)).toBe(isAnother)
)

test('a die that has seemed to come back is in doubt only if it was long away, just now, and lies beside its place', () => {
  const back = (from, until) => die({ lastAbsence: { from, until } })
  const cases = [
    [back(7000, 9800), beside],
    [back(7000, 9800), box],
    [back(9000, 9800), beside],
    [back(6000, 9000), beside]
  ]
  expect(cases.map(([known, found]) => seemsBackButBeside(known, found, now))).toEqual([true, false, false, false])
})

test.each([
  ['another face, and likely thrown', 9950, { ranked: ['4'] }, 0.15, true],
  ['another face, and likely uncovered', 9950, { ranked: ['4'] }, 0.6, false],
  ['another face, long after it came back', 9300, { ranked: ['4'] }, 0.01, false],
  ['a doubtful face', 9950, { ranked: ['4'], doubt: 'mark' }, 0.01, false],
  ['its own face', 9950, { ranked: ['5'] }, 0.01, false]
])('whether a 5 that seemed to be back on its spot is another die, with %s', async (_, until, read, placing, is) => {
  const known = die({ verdict: { candidate: { kind: 'die' }, ranked: ['5'] }, lastAbsence: { from: 8700, until } })
  expect(await wasFalseReturn(known, { candidate: { box }, ...read }, now, async () => placing)).toBe(is)
})
