import { CARD_COLOURS, CARD_NUMBERS, type CardColour } from '../../../core/pieces'
import type { Referee, Scorebook } from '../../../core/referee'
import type { Question } from '../../../protocol/events'
import { centreOf, distance, gap, holds, scaled } from '../../../protocol/geometry'
import type { CardReading, DieReading, Sighting } from '../../../protocol/reading'
import { seatsFor } from '../../../protocol/settings'
import type { GameView, Mark, PieceId } from '../../../protocol/view'
import { least, sum, without } from '../../../util/lists'
import { piecesIn } from '../pieces'
import type { SquatMove, SquatState } from '../rules'
import { phrase } from '../wording'
import { cardsOut, type Lying, type Newcomer, sortCards } from './squat-cards'
import { playDie, queryRoll } from './squat-die'

type Book = Scorebook<SquatState, SquatMove>

const IN_PLACE = 0.35
const NUDGED = 1.5
const GUESSES = 4

/** The numbers that a card could still be, the likeliest first. */
const stillPossible = (card: CardReading, gone: readonly number[]): number[] =>
  without([...new Set([...card.likely, ...CARD_NUMBERS])], gone)

function doubtsAbout(cards: CardReading[], gone: readonly number[]): Question[] {
  return cards.flatMap((card, piece) => {
    const values = stillPossible(card, gone).slice(0, GUESSES).map(String)
    return card.sure
      ? []
      : [{ phrase: phrase('which-card', { colour: card.colour }), box: card.box, piece, values, others: [] }]
  })
}

/** Reads the table-cards, the die and the showdown, and counts the pot. Bets are the players' to tap. */
export class SquatReferee implements Referee<SquatState, SquatMove> {
  potSeen: GameView['potSeen']
  private lying: Record<CardColour, Lying[]> = { yellow: [], blue: [] }
  private looked = new Set<CardColour>()
  private dice?: { die: DieReading; piece?: PieceId }[]
  private latest?: Sighting

  acceptTable(): void {
    this.potSeen = undefined
  }

  see(sighting: Sighting, book: Book): void {
    this.latest = sighting
    const awaitingDie = book.state.phase === 'die'
    const yellow = this.newCards(sighting, 'yellow', book.state)
    if (book.state.phase === 'deal') this.deal(yellow, sighting, book)
    this.followDie(sighting, awaitingDie, book)
    if (book.state.phase === 'show') this.showdown(this.newCards(sighting, 'blue', book.state), sighting, book)
    if (sighting.hand) return
    const chips = sighting.chips.filter(({ box }) =>
      holds(scaled(book.zones.pot, sighting.width, sighting.height), centreOf(box))
    )
    this.potSeen = { count: sum(chips.map(({ count }) => count)), sure: chips.every(({ sure }) => sure) }
  }

  private newCards(sighting: Sighting, colour: CardColour, state: SquatState): Newcomer[] {
    const cards = sighting.cards.filter((card) => card.colour === colour)
    // With no blue card in view, this may be a frame from before the seats were unmasked.
    if (!cards.length && colour === 'blue') return []
    const out = cardsOut(state, colour)
    const { lying, newcomers } = sortCards(cards, this.lying[colour], out)
    const thisRound = colour === 'yellow' ? state.round.table : state.round.hands.flatMap(({ card }) => card ?? [])
    // A card entered by hand, or one already lying there when the camera first looked, is no new play.
    const known = ({ card }: Newcomer): boolean =>
      (this.looked.has(colour) || !state.results.length ? thisRound : out).includes(card.number) &&
      !lying.some((old) => old.card.number === card.number)
    const hidden = sighting.hand
      ? this.lying[colour].filter((old) => !lying.some(({ card }) => card.number === old.card.number))
      : []
    this.lying[colour] = [...lying, ...hidden, ...newcomers.filter(known).map(({ card }) => ({ card }))]
    const fresh = newcomers.filter((one) => !known(one))
    this.looked.add(colour)
    return fresh
  }

  private playCards(cards: CardReading[], move: SquatMove, book: Book): void {
    const { colour } = cards[0]!
    const seq = book.play({
      moves: [move],
      boxes: cards.map(({ box }) => box),
      questions: doubtsAbout(cards, cardsOut(book.state, colour))
    })
    this.lying[colour].push(...cards.map((card, index) => ({ card, piece: { seq, index } })))
  }

  private askWhich(
    { card, fault }: Newcomer,
    gone: number[],
    moveFor: (number: number) => SquatMove,
    book: Book
  ): void {
    const options = stillPossible(card, gone)
      .slice(0, GUESSES)
      .map((number) => ({ phrase: phrase('it-is', { number }), moves: [moveFor(number)] }))
    book.notify({
      kind: 'question',
      phrase: phrase('impossible-card', { colour: card.colour, number: card.number, fault: fault! }),
      box: card.box,
      options
    })
  }

  private deal(newcomers: Newcomer[], { hand }: Sighting, book: Book): void {
    const possible = newcomers.filter(({ fault }) => !fault).map(({ card }) => card)
    const clear = possible.filter(({ sure }) => sure)
    const cards = (clear.length === 2 ? clear : possible).sort((a, b) => a.box[0] - b.box[0])
    const numbers = cards.map(({ number }) => number)
    const faulty = newcomers.find(({ fault }) => fault)
    if (cards.length === 2 && (!hand || clear.length === 2))
      this.playCards(cards, { type: 'table', cards: numbers }, book)
    else if (hand) return
    else if (cards.length > 2)
      book.notify({
        kind: 'foul',
        phrase: phrase('too-many-cards', { count: cards.length }),
        options: []
      })
    else if (faulty && cards.length)
      this.askWhich(
        faulty,
        [...cardsOut(book.state, 'yellow'), ...numbers],
        (number) => ({ type: 'table', cards: [...numbers, number] }),
        book
      )
    else if (faulty && newcomers.length > 1)
      book.notify({
        kind: 'question',
        phrase: phrase('impossible-deal', {
          colour: faulty.card.colour,
          number: faulty.card.number,
          fault: faulty.fault!
        }),
        box: faulty.card.box,
        options: []
      })
  }

  private followDie({ dice, hand }: Sighting, wasAwaited: boolean, book: Book): void {
    const before = this.dice ?? dice.filter(({ tumbled }) => !tumbled).map((die) => ({ die, piece: undefined }))
    const originOf = (die: DieReading): (typeof before)[number] | undefined =>
      before.find(({ die: old }) => {
        const moved = gap(old.box, die.box)
        return old.face === die.face ? !die.tumbled || moved < NUDGED : !die.tumbled && moved < IN_PLACE
      })
    const real = dice.filter(({ doubt }) => doubt !== 'presence' || dice.length === 1)
    if (hand && !real.some((die) => die.sure)) return
    const now = real.map((die) => ({ die, piece: originOf(die)?.piece }))
    const thrown = now.find(({ die }) => !originOf(die) && (die.tumbled || wasAwaited))
    if (thrown && book.state.phase === 'die') thrown.piece = playDie(thrown.die, book)
    else if (thrown && book.state.phase === 'raise') thrown.piece = queryRoll(thrown.die, book)
    this.dice = now
  }

  private showdown(newcomers: Newcomer[], { width, height, hand }: Sighting, book: Book): void {
    const { players } = book.state
    const seats = seatsFor(book.zones, players.length).map(([x, y], index) => ({
      ...players[index]!,
      at: [x * width, y * height] as [number, number]
    }))
    const nearest = ({ card }: Newcomer): string =>
      least(
        seats.filter(({ resigned }) => !resigned),
        ({ at }) => distance(at, centreOf(card.box))
      )!.name
    const owing = (): string[] =>
      book.state.round.hands.filter(({ bet, card }) => bet === 'in' && card === undefined).map(({ player }) => player)
    const possible = newcomers.filter(({ fault, card }) => !fault && (card.sure || !hand))
    const unplaced = newcomers.filter((one) => {
      const player = nearest(one)
      const alone = possible.filter((other) => nearest(other) === player).length === 1
      if (!possible.includes(one) || !alone || !owing().includes(player)) return true
      this.playCards([one.card], { type: 'show', player, card: one.card.number }, book)
      return false
    })
    if (hand || !owing().length) return
    const stray = unplaced.find(({ fault }) => !fault)
    const faulty = unplaced.find((one) => one.fault && owing().includes(nearest(one)))
    if (stray) {
      const options = owing().map((player) => ({
        phrase: phrase('player', { player }),
        moves: [{ type: 'show' as const, player, card: stray.card.number }]
      }))
      book.notify({
        kind: 'question',
        phrase: phrase('whose-card', { number: stray.card.number }),
        box: stray.card.box,
        options
      })
    } else if (faulty)
      this.askWhich(
        faulty,
        cardsOut(book.state, 'blue'),
        (card) => ({ type: 'show', player: nearest(faulty), card }),
        book
      )
  }

  marks({ state, plays, questions }: Pick<Book, 'state' | 'plays' | 'questions'>): Mark[] {
    const mark = (seen: Mark, piece?: PieceId): Mark => {
      const play = plays.find(({ seq }) => seq === piece?.seq)
      const value = piece && play && piecesIn(play.moves)[piece.index]
      if (!value) return { ...seen, idle: true }
      const sure = !questions.some((question) => question.seq === piece.seq && question.piece === piece.index)
      return { ...seen, value, piece, sure, idle: (play.before as SquatState).results.length < state.results.length }
    }
    const cards = CARD_COLOURS.filter((colour) => colour === 'yellow' || state.phase === 'show').flatMap(
      (colour) => this.lying[colour]
    )
    return [
      ...cards.map(({ card, piece }) =>
        mark({ box: card.box, kind: card.colour, value: String(card.number), sure: true }, piece)
      ),
      ...(this.dice ?? []).map(({ die, piece }) =>
        mark({ box: die.box, kind: 'die', value: die.face, sure: true }, piece)
      ),
      ...(this.latest?.chips ?? []).map(({ box, count, sure }): Mark => ({
        box,
        kind: 'chip',
        value: String(count),
        sure
      }))
    ]
  }
}
