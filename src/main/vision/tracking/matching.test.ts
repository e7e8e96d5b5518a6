import { expect, test } from 'vitest'
import { Grid } from './grid'
import { matchFinds } from './matching'

const grid = new Grid({ width: 100, height: 100 }, { width: 400, height: 400 })
const now = { time: 0, either: grid.blank(), moving: grid.blank() }
const dieAt = (top: number) => ({ kind: 'die', box: [100, top, 60, 60], score: 0.8 })

test('of two dice that both lie near a track, the nearer keeps it, and is read afresh', () => {
  const piece = { verdict: { candidate: dieAt(100) }, box: dieAt(100).box, status: 'lying' }
  const { all, merged } = matchFinds([dieAt(85), dieAt(106)], 0, 0, { grid, now, history: [now], pieces: [piece] })
  expect(all.map(({ known }) => known)).toEqual([undefined, piece])
  expect(merged).toEqual([piece])
})

test.each([
  ['a dim find that was no piece', 0.52, 0.01, false],
  ['a plain find that was no piece', 0.8, 0.01, true],
  ['a dim find of a die', 0.52, 0.9, true]
])('whether a plain die in the place of %s is taken for it', (_, score, presence, isTaken) => {
  const candidate = { ...dieAt(100), score }
  const piece = { verdict: { candidate, presence }, box: candidate.box, status: 'lying' }
  const { all } = matchFinds([dieAt(100)], 0, 0, { grid, now, history: [now], pieces: [piece] })
  expect(all.map(({ known }) => known === piece)).toEqual([isTaken])
})
