import { randomUUID } from 'node:crypto'
import { gameOf } from '../../core/game'
import type { Change } from '../../core/log'
import { FAMILY_DETAILS, faceName, familyOf } from '../../core/pieces'
import { gap } from '../../protocol/geometry'
import type { Example } from '../../protocol/reading'
import type { Lesson } from '../../protocol/view'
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
  private async patchesIn(photo: Uint8Array, family: Example['family'], count: number): Promise<Uint8Array[]> {
    const patches = await this.vision.call('findPatches', photo, family === 'cards' ? 'card' : 'die', null)
    if (family === 'cards' && patches.length !== count)
      refuse(
        'teach',
        `This step needs ${counted(count, 'card')} in a row, apart from each other, and ${patches.length} can be seen.`
      )
    if (!patches.length) refuse('teach', 'No die can be seen. Put one in the play area, with your hand out of the way.')
    if (patches.length > count)
      refuse('teach', `${patches.length} dice can be seen. Take all but one out of the picture.`)
    return patches
  }

  private async keep(set: number, family: Example['family'], labels: string[], patches: Uint8Array[]): Promise<string> {
    const step = randomUUID()
    this.sets.add(
      set,
      patches.map((patch, at) => ({
        family,
        label: itemAt(labels, at),
        guided: true,
        piece: `${step}/${at}`,
        step,
        patch
      }))
    )
    await this.vision.relearn()
    return step
  }

  async teach(set: number, family: Example['family'], labels: string[], photo: Uint8Array): Promise<number> {
    const patches = await this.patchesIn(photo, family, labels.length)
    await this.keep(set, family, labels, patches)
    return patches.length
  }

  /**
   * One step of a lesson. Unless the user insists, nothing is learnt that contradicts a sure reading.
   * The set is made, and put in use, only once it has something in it.
   */
  async teachStep(
    name: string,
    family: Example['family'],
    labels: string[],
    photo: Uint8Array,
    insist: boolean
  ): Promise<Lesson> {
    const patches = await this.patchesIn(photo, family, labels.length)
    const sure = await this.vision.call(
      'readPatches',
      patches,
      family === 'cards' ? 'card' : 'die',
      FAMILY_DETAILS[family].set
    )
    const pieces = patches.map((patch, at) => {
      const [label, read] = [itemAt(labels, at), sure[at]]
      return { patch, label, ...(read && read !== label && { looksLike: read }) }
    })
    if (!insist && pieces.some(({ looksLike }) => looksLike)) return { pieces }
    const set = this.sets.list().find((one) => one.name === name)?.id ?? this.sets.create(name)
    this.settings.change({ taughtSet: set })
    return { pieces, step: await this.keep(set, family, labels, patches) }
  }

  async unteach(step: string): Promise<void> {
    if (this.sets.follow(step, () => false)) await this.vision.relearn()
  }

  /** Learns the piece that a player has just named in the game's last event. Says what was learnt, if anything was. */
  async learnFrom(game: OpenGame, { seq, moves }: Change, index: number): Promise<string | undefined> {
    const { id, events } = game.session.record
    const step = `${id}/${events.length - 1}`
    const evidence = game.session.evidenceOf(seq)
    const { set, shownIn, kindIn } = gameOf(game.session.state).pieces
    const [box, value, kind] = [evidence?.boxes[index], shownIn(moves)[index], kindIn(moves)]
    const jpeg = evidence?.photo && game.photo(evidence.photo)
    if (!jpeg || !box || !value || game.demo || evidence.boxes.length !== shownIn(moves).length) return undefined
    const seen = [...evidence.reading.dice, ...evidence.reading.cards].find((piece) => gap(piece.box, box) < SAME_PIECE)
    // A cocked die, or a 6 that could be a 9, says nothing of how the set looks.
    if (seen?.doubt === 'unclear' || seen?.doubt === 'cut-off' || (kind !== 'die' && ['6', '9'].includes(value)))
      return undefined
    const [patch] = await this.vision.call('findPatches', jpeg, kind === 'die' ? 'die' : 'card', box)
    if (!patch) return undefined
    const [family, label] = [familyOf(set, kind), kind === 'die' ? value : `${kind} ${value}`]
    const tentative =
      Boolean(seen?.sure) && seen !== undefined && String('face' in seen ? seen.face : seen.number) !== value
    const piece = `${evidence.photo}/${index}`
    this.sets.add(this.setInUse(), [{ family, label, guided: false, piece, step, tentative, patch }])
    // It may have been undone while the patch was being cut.
    this.followLog(game)
    await this.vision.relearn()
    return tentative
      ? `The camera was sure of that one. It learns this look of ${faceName(label)} when a second correction agrees.`
      : `Learnt: this is how your ${faceName(label)} looks. Undo unlearns it.`
  }

  /** After an undo or a redo: a correction teaches only while it stands. */
  async follow(game: OpenGame): Promise<void> {
    if (this.followLog(game)) await this.vision.relearn()
  }

  private followLog({ session: { record, standing } }: OpenGame): boolean {
    const changed = this.sets.follow(`${record.id}/`, (step) => standing.includes(Number(step.split('/')[1])))
    const own = changed ? this.sets.list().find(({ name }) => name === FROM_CORRECTIONS)?.id : undefined
    if (own !== undefined && [own, null].includes(this.settings.current.taughtSet))
      this.settings.change({ taughtSet: this.sets.holdsAny(own) ? own : null })
    return changed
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
