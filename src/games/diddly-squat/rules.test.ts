import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anySquatSetup, typed } from '../../../testing/games'
import { legalMove, seeded } from '../../../testing/play'
import { summarise } from '../../core/game'
import { type GameEvent, replay } from '../../core/log'
import { CARD_NUMBERS } from '../../core/pieces'
import { previewRuling } from '../../core/ruling'
import { range, sum } from '../../util/lists'
import { attempt, Refusal } from '../../util/refusal'
import { withPiece } from './pieces'
import { roundsLeft, type SquatState, startSquat } from './rules'

const squat = (lines: string, chips = 30) =>
  summarise(typed(`game diddly-squat / players Ann, Ben, Cy / chips ${chips} / ${lines}`).state)
const DEALT = 'table 3 30 / die 4'

test.each([
  [
    'the nearest takes the pot',
    `table 3 30 / die 3 / die 4 / raise 1 / follow Ben / pass Cy / show Ann 12 / show Ben 25`,
    { scores: { Ann: 13, Ben: 8, Cy: 9 }, pot: 0, next: 'Ben' }
  ],
  [
    'a tie splits it, and the rest stays',
    `${DEALT} / raise 0 / show Ann 12 / show Ben 7 / show Cy 25`,
    { scores: { Ann: 10, Ben: 10, Cy: 9 }, pot: 1 }
  ],
  [
    'if all pass, the dealer takes it unseen',
    `${DEALT} / raise 2 / pass Cy / pass Ben`,
    { scores: { Ann: 12, Ben: 9, Cy: 9 } }
  ],
  [
    'a call is scored, not the best',
    `mode call / ${DEALT} / raise 1 / follow Ben / pass Cy / show Ann 12 / show Ben 25 / call Ann 5 / call Ben 30-25-4`,
    { scores: { Ben: 13 } }
  ],
  ['at time the hand is finished', `${DEALT} / time / raise 2 / pass Cy / pass Ben`, { over: true, winners: ['Ann'] }]
])('%s', (_, lines, summary) => expect(squat(lines)).toMatchObject(summary))

test('whoever cannot pay passes, said or unsaid, and resigns with no chips', () => {
  const short = `${DEALT} / raise 0 / show Ann 25 / show Ben 12 / show Cy 36 / table 8 20 / die 5 / raise 1`
  for (const lines of [short, `${short} / pass Cy / pass Ann`])
    expect(squat(lines, 6)).toMatchObject({ over: true, scores: { Ann: 0, Ben: 6, Cy: 0 } })
  expect(() => squat(`${short} / follow Cy`, 6)).toThrow(/cannot pay/)
})

test.each([
  ['table 3 11', /no card 11/],
  ['table 3 3', /only one yellow 3/],
  ['table 3 30 / die 3 / raise 0', /roll the die again/],
  [`${DEALT} / raise 3`, /0, 1 or 2/],
  [`${DEALT} / raise 1 / follow Ben / show Ann 12`, /Cy must first follow or pass/],
  [`${DEALT} / raise 1 / follow Ben / pass Cy / show Cy 12`, /Cy passed/],
  [`${DEALT} / raise 0 / show Ann 12 / show Ben 12`, /already been shown/],
  [`${DEALT} / raise 2 / pass Cy / pass Ben / table 30 1`, /out of the game/]
])('%s is refused', (lines, message) => expect(() => squat(lines)).toThrow(message))

test('the cards last the known number of rounds', () => {
  const rounds = (count: number) =>
    roundsLeft(
      startSquat({
        game: 'diddly-squat',
        players: range(count).map(String),
        chips: 99,
        mode: 'speak',
        fractions: false
      })
    )
  expect([2, 3, 4, 5, 6, 8, 9, 12].map(rounds)).toEqual([11, 7, 5, 3, 3, 2, 1, 1])
})

test('no sequence of events, undos or corrections makes or loses a chip', () => {
  const seen = { undo: 0, redo: 0, amend: 0, play: 0 }
  fc.assert(
    fc.property(anySquatSetup, fc.nat(), (setup, seed) => {
      const random = seeded(seed)
      const events: GameEvent[] = []
      let game = replay(setup, events)
      const propose = (): GameEvent => {
        const kind = random.below(12)
        if (kind < 2 || game.state.phase === 'over') return { type: kind ? 'undo' : 'redo' }
        if (kind > 3 || !game.plays.length) return { type: 'play', moves: [legalMove(game.state, random)] }
        const { seq, moves } = random.pick(game.plays)
        const changed = random.below(4) ? withPiece(moves, 0, String(random.pick(CARD_NUMBERS.slice(0, 9)))) : []
        return {
          type: 'amend',
          changes: random.pick(previewRuling(game.plays, [{ seq, moves: changed }]).remedies).changes
        }
      }
      for (let turn = 0; turn < 70; turn++) {
        const outcome = attempt(() => {
          const event = propose()
          game = replay(setup, [...events, event], game.plays)
          return event
        })
        if (outcome instanceof Refusal) continue
        events.push(outcome)
        seen[outcome.type]++
        const { players, pot } = game.state as SquatState
        expect(sum(players.map(({ chips }) => chips)) + pot).toBe(setup.chips - (setup.chips % players.length))
        expect(Math.min(pot, ...players.map(({ chips }) => chips))).toBeGreaterThanOrEqual(0)
      }
      expect(game.state).toEqual(replay(setup, events).state)
    })
  )
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(30)
})
