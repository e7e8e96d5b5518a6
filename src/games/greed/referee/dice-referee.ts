import type { Play } from '../../../core/log'
import type { Face } from '../../../core/pieces'
import type { Notice, Referee, Scorebook } from '../../../core/referee'
import { centreOf, gap, holds, scaled } from '../../../protocol/geometry'
import type { Sighting } from '../../../protocol/reading'
import type { Mark } from '../../../protocol/view'
import { least, without } from '../../../util/lists'
import { ALL_DICE } from '../faces'
import { piecesIn } from '../pieces'
import { allDiceScore, type DiceMove, type DiceState, diceToThrow, stepDice, whyNoStick } from '../rules'
import { markDice, scoreRoll } from '../score'
import { phrase } from '../wording'
import { findingFor, type Judged } from './dice-findings'
import { completeLastRoll } from './dice-rethrow'
import { judgeThrow } from './dice-throw'
import {
  type Account,
  accountsFor,
  afterBump,
  IN_PLACE,
  type Seen,
  type Tracked,
  tracked,
  trackedAt
} from './dice-tracking'

type Book = Scorebook<DiceState, DiceMove>

/** People mostly follow the rules, so an account that breaks one needs this much more evidence. */
const FOUL_COST = 4.5
const STRAY_COST = 1.5

const lastRoll = (plays: readonly Play<DiceState, DiceMove>[]): Play<DiceState, DiceMove> | undefined =>
  [...plays].reverse().find(({ moves }) => piecesIn(moves).length)

/** The face in the game's record, which outranks the one in the picture. */
function countsAs({ piece, face }: Tracked, plays: readonly Play<DiceState, DiceMove>[]): Face {
  const play = piece && plays.find(({ seq }) => seq === piece.seq)
  return ((play && piecesIn(play.moves)[piece.index]) as Face | undefined) ?? face
}

/** Follows six dice from one still moment to the next, and works out the throws, keeps and sticks between. */
export class DiceReferee implements Referee<DiceState, DiceMove> {
  private table?: Tracked[]
  /** Dice of a sighting that made no event. A later one may complete their throw. */
  private pending?: Seen[]

  acceptTable(): void {
    const before = this.table ?? []
    if (this.pending) this.settle(this.pending.map((die) => tracked(die, trackedAt(before, die)?.piece)))
  }

  private settle(table: Tracked[]): void {
    this.table = table
    this.pending = undefined
  }

  see(sighting: Sighting, book: Book): void {
    const { state, zones } = book
    const strip = scaled(zones.strip, sighting.width, sighting.height)
    const seen = sighting.dice.map((die) => {
      const earlier = this.pending?.find((old) => gap(old.box, die.box) < IN_PLACE)
      const arrived = die.arrived ?? (earlier?.tumbled ? undefined : earlier?.arrived)
      return { ...die, inStrip: holds(strip, centreOf(die.box)), tumbled: die.tumbled || earlier?.tumbled, arrived }
    })
    // Dice that were lying there before the camera looked are no throw.
    this.table ??= seen.some(({ tumbled }) => tumbled) ? [] : seen.map((die) => tracked(die))
    if (state.phase === 'over') return
    if (sighting.hand && seen.length < (zones.keptOutOfView ? this.mostInView(seen, state) : ALL_DICE)) {
      this.pending = [
        ...seen,
        ...(this.pending ?? []).filter((old) => old.tumbled && !seen.some((die) => gap(old.box, die.box) < 1))
      ]
      return
    }
    const bump = afterBump(seen, this.table)
    const accounts = bump ? [bump] : accountsFor(seen, this.table, [...state.kept, ...state.roll])
    const judged = accounts.map((account) => this.judge(account, book))
    const best = least(judged, ({ cost }) => cost)!
    this.pending = seen
    const completed = completeLastRoll(seen, best, this.table, book)
    if (completed) this.settle(completed)
    else if (best.foul) book.notify(this.foulNotice(best, state))
    else if (best.thrown.length) this.score(best, judged, book)
    else this.rearranged(best, book)
  }

  private mostInView(seen: Seen[], state: DiceState): number {
    const unchanged = seen.some((die) => trackedAt(this.table!, die)?.face === die.face)
    return state.phase === 'choose' || unchanged ? ALL_DICE : diceToThrow(state)
  }

  private judge(account: Account, { state, plays, zones }: Book): Judged {
    if (!account.thrown.length) return { ...account, decisions: [] }
    const faces = account.resting.map(({ die, origin }) => (origin ? countsAs(origin, plays) : die.face))
    const origins = account.resting.flatMap(({ origin }) => origin ?? [])
    const takenAway = without(this.table!, origins).filter(({ setAside }) => setAside && zones.keptOutOfView)
    const hinted = takenAway.length && takenAway.length + account.thrown.length === state.roll.length
    const known = hinted ? [...state.kept, ...takenAway.map((die) => countsAs(die, plays))] : faces
    const judgement = judgeThrow(state, account.thrown.length, known, zones.keptOutOfView)
    const extra = judgement.foul ? FOUL_COST : judgement.decisions[0]!.stray ? STRAY_COST : 0
    return { ...account, ...judgement, cost: account.cost + extra }
  }

  private score(best: Judged, all: Judged[], book: Book): void {
    const seq = book.play(findingFor(book.state, best, all, book.zones.keptOutOfView))
    const resting = best.resting.map(({ die, origin }) => tracked(die, origin?.piece))
    this.settle([...best.thrown.map((die, index) => tracked(die, { seq, index })), ...resting])
  }

  private foulNotice({ foul, thrown }: Judged, state: DiceState): Notice {
    const next = state.phase !== 'roll-off' && thrown.length === ALL_DICE && stepDice(state, { type: 'forfeit' })
    const roll = { type: 'roll' as const, dice: thrown.map(({ face }) => face) }
    const options =
      next && next.phase !== 'over'
        ? [
            {
              phrase: phrase('next-players-throw', { player: next.next }),
              moves: [{ type: 'forfeit' as const }, roll]
            }
          ]
        : []
    return { kind: 'foul', phrase: foul!, options }
  }

  private rearranged({ resting }: Account, book: Book): void {
    const { state, plays, zones } = book
    const before = this.table!
    const gone = without(
      before,
      resting.flatMap(({ origin }) => origin ?? [])
    )
    const firstToGo = resting.some(({ die }) => !die.inStrip)
    this.settle([
      ...resting.map(({ die, origin }) => tracked(die, origin?.piece)),
      ...gone
        .filter(({ piece }) => piece)
        .map((die) => ({ ...die, lifted: true, setAside: die.lifted ? die.setAside : firstToGo }))
    ])
    const knocked = resting.find(
      ({ die, origin }) =>
        origin?.piece && !origin.lifted && die.sure && origin.face !== die.face && countsAs(origin, plays) !== die.face
    )
    if (knocked && state.phase === 'choose')
      book.notify({
        kind: 'info',
        phrase: phrase('turned-over', { face: countsAs(knocked.origin!, plays) }),
        options: []
      })
    const allInStrip =
      resting.every(({ die }) => die.inStrip) && resting.length >= (zones.keptOutOfView ? state.roll.length : ALL_DICE)
    const pushed = resting.some(({ die }) => !trackedAt(before, die))
    if (state.phase === 'choose' && allInStrip && pushed) this.pushedIntoStrip(book)
  }

  private pushedIntoStrip(book: Book): void {
    const { state } = book
    const forbidden = whyNoStick(state)
    // When every die scores they all go to the strip whatever the player means to do.
    if (allDiceScore(state))
      book.notify({
        kind: 'info',
        phrase: forbidden ? phrase('cannot-stick', {}) : phrase('all-scored', { player: state.next }),
        options: []
      })
    else if (forbidden) book.notify({ kind: 'foul', phrase: phrase('cannot-stick', {}), options: [] })
    else book.play({ moves: [{ type: 'stick' }], boxes: [], questions: [] })
  }

  marks({ state, plays, questions }: Pick<Book, 'state' | 'plays' | 'questions'>): Mark[] {
    const latest = lastRoll(plays)
    const faces = (latest ? piecesIn(latest.moves) : []) as Face[]
    const scoring = markDice(faces, state.phase === 'choose' ? scoreRoll(state.rules, faces).scoring : [])
    const lying = (this.table ?? []).filter(({ lifted }) => !lifted)
    const dice = this.pending?.map((die) => trackedAt(lying, die) ?? tracked(die)) ?? lying
    return dice.map((die) => {
      const piece = plays.some(({ seq, moves }) => seq === die.piece?.seq && moves.length) ? die.piece : undefined
      const inRoll = piece !== undefined && piece.seq === latest?.seq
      const sure = !questions.some((question) => question.seq === piece?.seq && question.piece === piece.index)
      return {
        box: die.box,
        kind: 'die',
        value: countsAs(die, plays),
        sure,
        piece,
        scoring: inRoll && scoring[piece.index],
        idle: !inRoll
      }
    })
  }
}
