<script lang="ts">
  import { gameOf } from '../../../core/game'
  import type { Change } from '../../../core/log'
  import { valuesOf } from '../../../core/pieces'
  import type { GameView } from '../../../protocol/view'
  import { itemAt } from '../../../util/lists'
  import { screensOf } from '../../games'
  import { corrections, type Picking } from '../../lib/corrections.svelte'
  import { pieceName } from '../../lib/marks'
  import Dialog from '../../parts/Dialog.svelte'
  import PieceChoices from '../../parts/PieceChoices.svelte'

  const { game, picking }: { game: GameView; picking: Picking } = $props()
  const { seq, moves, index, formal } = $derived(picking)
  const { pieces } = $derived(gameOf(game.state))
  const { PieceCorrections } = $derived(screensOf(game.state.game))
  const kind = $derived(pieces.kindIn(moves))

  function make(changes: Change[]): void {
    const asked = game.questions.find((question) => question.seq === seq && question.piece === index)
    void corrections.make(changes, { formal, answers: asked?.id })
  }
</script>

<Dialog
  title="It was taken as {pieceName({ kind, value: itemAt(pieces.shownIn(moves), index) })}. What is it?"
  onclose={() => (corrections.picking = undefined)}
>
  <PieceChoices
    {kind}
    values={valuesOf(pieces.set, kind)}
    size={kind === 'die' ? 5.2 : 2.7}
    onpick={(value) => make([{ seq, moves: pieces.withPiece(moves, index, value) }])}
  />
  {#if PieceCorrections}<PieceCorrections {game} {picking} />{/if}
</Dialog>
