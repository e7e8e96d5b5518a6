<script lang="ts">
  import type { GameView } from '../../../protocol/view'
  import { facesOf, PIP_FACES } from '../../../games/greed/faces'
  import type { Move } from '../../../core/game'
  import type { Change } from '../../../core/log'
  import { kindOfPieces, piecesIn, withPiece } from '../../../core/pieces'
  import { CARD_NUMBERS } from '../../../games/diddly-squat/cards'
  import { corrections, type Picking } from '../../lib/corrections.svelte'
  import { pieceName } from '../../lib/marks'
  import { roundOf } from '../../games/diddly-squat/rounds'
  import Dialog from '../../parts/Dialog.svelte'
  import PieceChoices from '../../parts/PieceChoices.svelte'

  const { game, picking }: { game: GameView; picking: Picking } = $props()
  const { seq, moves, index, formal } = $derived(picking)
  const kind = $derived(kindOfPieces(moves))
  const values = $derived(
    kind !== 'die'
      ? CARD_NUMBERS.map(String)
      : game.state.game === 'diddly-squat'
        ? PIP_FACES
        : facesOf(game.state.game)
  )
  const shown = $derived(moves.find((move) => move.type === 'show'))
  const round = $derived(roundOf(picking.among ?? game.recent, seq))
  const passed = $derived(
    round.flatMap((play) => play.moves.flatMap((move) => (move.type === 'pass' ? [move.player] : [])))
  )

  function make(changes: Change[]): void {
    const asked = game.questions.find((question) => question.seq === seq && question.piece === index)
    void corrections.make(changes, { formal, answers: asked?.id })
  }

  /** If the other player has shown a card too, the two change places, and any call goes with its card. */
  function giveTo(player: string): void {
    const swap = new Map([
      [shown!.player, player],
      [player, shown!.player]
    ])
    const follows = (move: Move): boolean => (move.type === 'show' || move.type === 'call') && swap.has(move.player)
    const swapped = (move: Move): Move =>
      follows(move) && 'player' in move ? { ...move, player: swap.get(move.player)! } : move
    void corrections.make(
      round
        .filter((play) => play.moves.some(follows))
        .map((play) => ({ seq: play.seq, moves: play.moves.map(swapped) })),
      { formal }
    )
  }
</script>

<Dialog
  title="It was taken as {pieceName({ kind, value: piecesIn(moves)[index]! })}. What is it?"
  onclose={() => (corrections.picking = undefined)}
>
  <PieceChoices
    {kind}
    {values}
    size={kind === 'die' ? 5.2 : 2.7}
    onpick={(value) => make([{ seq, moves: withPiece(moves, index, value) }])}
  />
  {#if shown}
    <h3>Or give it to</h3>
    <div class="row">
      {#each game.state.players.filter(({ name }) => name !== shown.player && !passed.includes(name)) as { name } (name)}
        <button onclick={() => giveTo(name)}>{name}</button>
      {/each}
    </div>
  {/if}
</Dialog>
