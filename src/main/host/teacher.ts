import { randomUUID } from 'node:crypto'
import { gameOf } from '../../core/game'
import type { Change } from '../../core/log'
import { familyOf } from '../../core/pieces'
import { gap } from '../../protocol/geometry'
import type { Example } from '../../protocol/reading'
import { itemAt } from '../../util/lists'
import { refuse } from '../../util/refusal'
import { counted } from '../../util/words'
import type { OpenGame } from '../play/open-game'
import type { SettingsStore } from '../store/settings'
import type { TaughtSetStore } from '../store/taught-sets'
import type { VisionSupervisor } from './vision-supervisor'

const FROM_CORRECTIONS = 'Learnt from corrections'
/** In widths of a piece. The box was copied from this very reading, so it has not moved. */
const SAME_PIECE = 0.1

/** Adds the user's own pieces to a taught set, when they are shown and when they are corrected. */
export class Teacher {
  constructor(
    private readonly sets: TaughtSetStore,
    private readonly settings: SettingsStore,
    private readonly vision: Pick<VisionSupervisor, 'call' | 'relearn'>
  ) {}

  /** The photo holds one die, or a row of cards whose labels run from left to right. */
  async teach(set: number, family: Example['family'], labels: string[], photo: Uint8Array): Promise<number> {
    const patches = await this.vision.call('findPatches', photo, family === 'cards' ? 'card' : 'die', null)
    if (family === 'cards' && patches.length !== labels.length)
      refuse(
        'teach',
        `This step needs ${counted(labels.length, 'card')} in a row, apart from each other, and ${patches.length} can be seen.`
      )
    if (!patches.length) refuse('teach', 'No die can be seen. Put one in the play area, with your hand out of the way.')
    if (patches.length > labels.length)
      refuse('teach', `${patches.length} dice can be seen. Take all but one out of the picture.`)
    this.sets.add(
      set,
      patches.map((patch, index) => ({
        family,
        label: itemAt(labels, index),
        guided: true,
        source: randomUUID(),
        patch
      }))
    )
    await this.vision.relearn()
    return patches.length
  }

  /** Learns the piece that a player has just named. Returns whether there was anything to learn. */
  async learnFrom(game: OpenGame, { seq, moves }: Change, index: number): Promise<boolean> {
    const evidence = game.session.evidenceOf(seq)
    const { set, shownIn, kindIn } = gameOf(game.session.state).pieces
    const [box, value, kind] = [evidence?.boxes[index], shownIn(moves)[index], kindIn(moves)]
    const jpeg = evidence?.photo && game.photo(evidence.photo)
    if (!jpeg || !box || !value || game.demo || evidence.boxes.length !== shownIn(moves).length) return false
    const seen = [...evidence.reading.dice, ...evidence.reading.cards].find((piece) => gap(piece.box, box) < SAME_PIECE)
    // A cocked die, or a 6 that could be a 9, says nothing of how the set looks.
    if (seen?.doubt === 'unclear' || seen?.doubt === 'cut-off' || (kind !== 'die' && ['6', '9'].includes(value)))
      return false
    const [patch] = await this.vision.call('findPatches', jpeg, kind === 'die' ? 'die' : 'card', box)
    if (!patch) return false
    const family = familyOf(set, kind)
    const label = kind === 'die' ? value : `${kind} ${value}`
    this.sets.add(this.setInUse(), [{ family, label, guided: false, source: `${evidence.photo}/${index}`, patch }])
    await this.vision.relearn()
    return true
  }

  private setInUse(): number {
    const sets = this.sets.list()
    const chosen =
      sets.find(({ id }) => id === this.settings.current.taughtSet) ??
      sets.find(({ name }) => name === FROM_CORRECTIONS)
    const id = chosen?.id ?? this.sets.create(FROM_CORRECTIONS)
    this.settings.change({ taughtSet: id })
    return id
  }
}
