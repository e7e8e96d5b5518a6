import { spentHandCards } from '../rules'
import { phrase } from '../wording'
import { doubtsAbout, guessesFor, type LaidCard } from './cards'
import { SECOND_LOOKS_MS } from './deal'
import type { SquatMemory } from './memory'
import { ownerOfCard, type Seat } from './seats'
import type { Story } from './story'
import { standInForUnshown } from './unshown'

export interface Ending {
  /** Nobody else will show. */
  closed: boolean
  /** Who has taken chips from the pot. */
  takers: string[]
}

/** Adds each card that a player who is still in has laid at their seat. */
export function tellShowdown(
  story: Story,
  memory: SquatMemory,
  seats: readonly Seat[],
  cards: readonly LaidCard[],
  { closed, takers }: Ending
): void {
  const owing = (): string[] =>
    story.state.phase === 'show'
      ? story.state.round.hands
          .filter(({ bet, card }) => bet === 'in' && card === undefined)
          .map(({ player }) => player)
      : []
  const ownerOf = ({ track }: LaidCard): string => ownerOfCard(seats, track.reading.box) ?? ''
  const unplaced = cards.filter((card) => {
    const player = ownerOf(card)
    const rival = cards.some(
      (other) =>
        other !== card &&
        !other.fault &&
        ownerOf(other) === player &&
        Math.abs(other.time - card.time) < SECOND_LOOKS_MS
    )
    if (card.fault || rival || !owing().includes(player)) return true
    if (card.sure || memory.time - card.time >= SECOND_LOOKS_MS)
      story.add(
        `show ${player}`,
        { type: 'show', player, card: card.number },
        [card.track],
        doubtsAbout([card], spentHandCards(story.state))
      )
    return false
  })
  const [player] = owing()
  const stray = unplaced.find(({ fault }) => !fault)
  const faulty = unplaced.find((card) => card.fault && owing().includes(ownerOf(card)))
  if (player === undefined) return
  if (stray) {
    const options = owing().map((one) => ({
      phrase: phrase('player', { player: one }),
      moves: [{ type: 'show' as const, player: one, card: stray.number }]
    }))
    story.notice = {
      kind: 'question',
      phrase: phrase('whose-card', { number: stray.number }),
      box: stray.track.reading.box,
      options
    }
  } else if (faulty?.fault) {
    const options = guessesFor(faulty, spentHandCards(story.state)).map((card) => ({
      phrase: phrase('it-is', { number: card }),
      moves: [{ type: 'show' as const, player: ownerOf(faulty), card }]
    }))
    const said = { colour: 'blue' as const, number: faulty.number, fault: faulty.fault }
    story.notice = { kind: 'question', phrase: phrase('impossible-card', said), box: faulty.track.reading.box, options }
  } else if (closed) {
    const wereOthersSeen = cards.length > 0 && !cards.some((card) => owing().includes(ownerOf(card)))
    if (wereOthersSeen && takers.length && standInForUnshown(story, owing(), takers)) return
    story.notice = { kind: 'question', phrase: phrase('card-unseen', { player }), options: [] }
  }
}
