<script lang="ts">
  import type { Move } from '../../../core/game'
  import type { GameView } from '../../../protocol/view'
  import { corrections, type Picking } from '../../lib/corrections.svelte'
  import { roundOf } from './rounds'

  const { game, picking }: { game: GameView; picking: Picking } = $props()
  const { seq, moves, formal } = $derived(picking)
  const shown = $derived(moves.find((move) => move.type === 'show'))
  const round = $derived(roundOf(picking.among ?? game.recent, seq))
  const passed = $derived(
    round.flatMap((play) => play.moves.flatMap((move) => (move.type === 'pass' ? [move.player] : [])))
  )

  /** If the other player has shown a card too, the two change places, and any call goes with its card. */
  function swap(one: string, other: string): void {
    const swapped = (move: Move): Move => {
      if (move.type !== 'show' && move.type !== 'call') return move
      if (move.player === one) return { ...move, player: other }
      return move.player === other ? { ...move, player: one } : move
    }
    const affected = round.filter((play) => play.moves.some((move) => swapped(move) !== move))
    void corrections.make(
      affected.map((play) => ({ seq: play.seq, moves: play.moves.map(swapped) })),
      { formal }
    )
  }
</script>

{#if shown}
  <h3>Or give it to</h3>
  <div class="row">
    {#each game.state.players.filter(({ name }) => name !== shown.player && !passed.includes(name)) as { name } (name)}
      <button onclick={() => swap(shown.player, name)}>{name}</button>
    {/each}
  </div>
{/if}
