import { expect, test } from 'vitest'
import { typed } from '../../testing/games'
import { withPiece } from '../games/greed/pieces'
import { summarise } from './game'
import { type GameEvent, replay } from './log'
import { previewRuling } from './ruling'
import { fairness } from './statistics'

function game(lines: string) {
  const { setup, moves } = typed(`game greed / players Ann, Ben / ${lines}`)
  const events = moves.map((move): GameEvent => ({ type: 'play', moves: [move] }))
  const after = (...more: GameEvent[]) => summarise(replay(setup, [...events, ...more]).state)
  const preview = (seq: number, index: number, face: string) =>
    previewRuling(replay(setup, events).plays, [{ seq, moves: withPiece([moves[seq]!], index, face) }])
  return { after, preview }
}

test('a correction can make a bust, and can undo one', () => {
  const scored = game('roll D $ $ R R Eg')
  expect(scored.after({ type: 'amend', ...scored.preview(0, 0, 'Eb').remedies[0]! }).next).toBe('Ben')
  const bust = game('roll Eb $ $ R R Eg')
  expect(bust.after({ type: 'amend', ...bust.preview(0, 0, '$').remedies[0]! }).next).toBe('Ann')
})

test('undo crosses turns, the last round and the end, and redo comes back', () => {
  const { after } = game('target 600 / roll $$$RRE / stick / roll $ $ R R Eg Eb')
  const [undo, redo] = [{ type: 'undo' }, { type: 'redo' }] as const
  expect(after()).toMatchObject({ over: true })
  expect(after(undo, undo, undo)).toMatchObject({ over: false, rolls: [], scores: { Ann: 0 } })
  expect(after(undo, undo, undo, redo, redo, redo)).toEqual(after())
  expect(() => after(undo, undo, undo, undo)).toThrow(/nothing to undo/)
  expect(() => after(undo, { type: 'play', moves: [{ type: 'forfeit' }] }, redo)).toThrow(/nothing to redo/)
})

test('a ruling that makes later play illegal names every step that each remedy alters', () => {
  const { after, preview } = game('roll $ $ $ R R Eg / stick / roll GGGRRE / stick')
  const { conflict, remedies } = preview(0, 0, 'Eb')
  expect(conflict).toMatch(/"Ann sticks on 600" could not have followed/)
  expect(remedies.map(({ consequences }) => consequences.length)).toEqual([1, 3])
  expect(remedies.map((remedy) => after({ type: 'amend', ...remedy }).scores)).toEqual([
    { Ann: 0, Ben: 500 },
    { Ann: 0, Ben: 0 }
  ])
  expect(remedies[0]!.scores).toEqual([
    ['Ann', 600, 0],
    ['Ben', 500, 500]
  ])
  expect(() => after({ type: 'amend', changes: remedies[0]!.changes.slice(0, 1) })).toThrow(/before sticking/)
})

test('the fairness check is silent on few dice, and tells even from loaded', () => {
  const of = (counts: number[]) =>
    fairness([
      {
        game: 'farkle',
        over: true,
        players: [],
        faces: Object.fromEntries(counts.map((count, index) => [index + 1, count]))
      }
    ])
  expect(of([100, 0, 0, 0, 0, 19])).toEqual([])
  expect(of([22, 18, 20, 20, 25, 15])).toMatchObject([
    { chiSquare: expect.closeTo(2.9), verdict: expect.stringMatching(/^Nothing/) }
  ])
  expect(of([16, 16, 16, 16, 16, 40])).toMatchObject([
    { chiSquare: expect.closeTo(24), verdict: expect.stringMatching(/^Uneven/) }
  ])
})
