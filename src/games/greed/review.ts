import type { Review } from '../../core/game-module'
import type { Play } from '../../core/log'
import { least } from '../../util/lists'
import { points } from '../../util/words'
import { turnCount } from './archive'
import { advise, adviseOnOffer, oddsNow } from './coach'
import { stepDice } from './rules'
import { scoreRoll } from './score'
import { atRisk, type DiceMove, type DiceState, diceToThrow } from './state'

/** Mean final points of this turn, if it is played from here as the coach would play it. */
function outlook(state: DiceState): number {
  const advice = advise(state)
  if (advice) return advice.stick ? atRisk(state) : advice.worthOfRolling
  return oddsNow(state).worth(diceToThrow(state), state.accrued)
}

function outlookAfter(before: DiceState, after: DiceState): number {
  const turn = turnCount(after) > turnCount(before) ? after.turns.at(-1) : undefined
  if (!turn) return outlook(after)
  return turn.outcome === 'stick' ? turn.points : -(turn.penalty ?? 0)
}

/** A roll moves the outlook by luck, and a decision by choice. Together they come to what the turn banked. */
function gains(before: DiceState, move: DiceMove, after: DiceState): { luck: number; choices: number } {
  const offer = move.type === 'roll' || move.type === 'take' ? adviseOnOffer(before) : undefined
  const chosen = move.type === 'take' ? offer?.takingOver : offer?.afresh
  const onOffer = offer && chosen !== undefined ? chosen - Math.max(offer.takingOver, offer.afresh) : 0
  if (move.type === 'roll') return { luck: outlookAfter(before, after) - outlook(before), choices: onOffer }
  const decided = move.type === 'keep' || move.type === 'stick'
  return { luck: 0, choices: decided ? outlookAfter(before, after) - outlook(before) : onOffer }
}

const nearestTen = (value: number): number => Math.round(value / 10) * 10

function luckInWords(luck: number): string {
  const size = nearestTen(Math.abs(luck))
  return size ? `${points(size)} ${luck > 0 ? 'more' : 'less'} than average` : 'Just average'
}

const choicesInWords = (choices: number): string =>
  nearestTen(-choices) > 0 ? `Gave up ${points(nearestTen(-choices))}` : 'As good as the coach'

interface Account {
  luck: number
  choices: number
  banked: number
}
const NOTHING: Account = { luck: 0, choices: 0, banked: 0 }
const plus = (a: Account, b: Account): Account => ({
  luck: a.luck + b.luck,
  choices: a.choices + b.choices,
  banked: a.banked + b.banked
})

export function review(plays: readonly Play<DiceState, DiceMove>[]): Review {
  const totals = new Map<string, Account>()
  const rolls: { seq: number; player: string; value: number }[] = []
  let turn = NOTHING
  for (const { seq, moves, before: first } of plays) {
    let before = first
    for (const move of moves) {
      const [after, player] = [stepDice(before, move), before.next]
      const byTheDice = before.phase !== 'roll-off' && ['roll', 'keep', 'stick', 'take'].includes(move.type)
      if (byTheDice)
        turn = plus(turn, { ...gains(before, move, after), banked: move.type === 'stick' ? atRisk(before) : 0 })
      if (byTheDice && move.type === 'roll')
        rolls.push({ seq, player, value: scoreRoll(before.rules, move.dice).points })
      // A turn that was typed, given up or left has no ending to judge it by.
      const ended = turnCount(after) > turnCount(before) || after.next !== player
      if (ended && byTheDice) totals.set(player, plus(totals.get(player) ?? NOTHING, turn))
      if (ended) turn = NOTHING
      before = after
    }
  }
  const best = least(rolls, ({ value }) => -value)
  return {
    highlight: best?.value ? { seq: best.seq, title: `Best roll: ${points(best.value)} by ${best.player}` } : undefined,
    title: 'Luck against choices',
    columns: ['Dice were worth', 'Luck', 'Choices'],
    rows: [...totals].map(([name, { luck, choices, banked }]) => ({
      name,
      cells: [points(nearestTen(banked - choices)), luckInWords(luck), choicesInWords(choices)]
    })),
    note: 'Choices are judged by their average result, against the play for most points. Typed turns are left out.'
  }
}
