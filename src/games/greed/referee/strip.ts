import type { Conclusion, Notice } from '../../../core/referee'
import { mayBeSideFace } from '../../../core/second-finds'
import { type DieTrack, facesShown, isLying, LIKELY_A_PIECE } from '../../../core/tracks'
import { contains } from '../../../util/lists'
import { ALL_DICE } from '../faces'
import { allDiceScore, type DiceMove, whyNoStick } from '../state'
import { phrase } from '../wording'
import { acceptTable, type Book, type DiceMemory } from './memory'
import { diceInPlay } from './spares'

/** Pushing every die into the keep strip is a stick. Undefined if that is not what the table shows. */
export function stickByStrip(
  memory: DiceMemory,
  book: Book,
  inStrip: (die: DieTrack) => boolean
): Conclusion<DiceMove, DiceMemory> | undefined {
  const { state, zones } = book
  const finds = diceInPlay(memory).filter((die) => die.status !== 'gone' && die.presence > LIKELY_A_PIECE)
  // With all six in plain view, a faint seventh is something else on the table.
  const plain = finds.filter(({ reading }) => reading.doubt !== 'presence')
  const dice = plain.length >= ALL_DICE ? plain : finds
  const rolled = memory.recorded.at(-1)?.keys ?? memory.settledRoll
  const pushed = dice.some(({ id, arrival, since }) => arrival && since > memory.settledUntil && !rolled.includes(id))
  const allThere = dice.length >= (zones.keptOutOfView ? state.roll.length : ALL_DICE)
  if (state.phase !== 'choose' || !pushed || !allThere || !dice.every((die) => isLying(die) && inStrip(die)))
    return undefined
  // One die that is found twice can stand in for the one in the player's hand, but seldom shows its face.
  const areTheDiceInPlay = contains([...state.kept, ...state.roll], facesShown(dice))
  if (!areTheDiceInPlay && dice.some((die) => mayBeSideFace(die, dice))) return undefined
  const say = (kind: Notice['kind'], said: Notice['phrase']): Conclusion<DiceMove, DiceMemory> => ({
    memory,
    findings: [],
    notice: { kind, phrase: said, options: [] }
  })
  const forbidden = whyNoStick(state) && phrase('cannot-stick', {})
  // When every die scores they all go to the strip, whatever the player means to do.
  if (allDiceScore(state)) return say('info', forbidden ?? phrase('all-scored', { player: state.next }))
  if (forbidden) return say('foul', forbidden)
  return {
    memory: acceptTable(memory),
    findings: [{ type: 'play', moves: [{ type: 'stick' }], boxes: [], questions: [], inView: true }]
  }
}
