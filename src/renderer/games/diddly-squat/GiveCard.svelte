<script lang="ts">
  import type { Move } from '../../../core/game'
  import type { SquatState } from '../../../games/diddly-squat/rules'
  import type { GameView } from '../../../protocol/view'
  import { corrections, type Picking } from '../../lib/corrections.svelte'
  import { roundOf } from './rounds'

  const { game, picking }: { game: GameView; picking: Picking } = $props()
  const { seq, moves, formal } = $derived(picking)
  const shown = $derived(moves.find((move) => move.type === 'show'))
  const round = $derived(roundOf(picking.among ?? game.recent, seq))
  const inRound = $derived.by(() => {
    const { round: latest, results } = game.state as SquatState
    const dealt = round[0]?.moves.find((move) => move.type === 'table')?.cards[0] ?? 0
    const hands = [...results, latest].find(({ table }) => table.includes(dealt))?.hands ?? []
    return hands.filter(({ bet }) => bet === 'in').map(({ player }) => player)
  })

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
    {#each inRound.filter((name) => name !== shown.player) as name (name)}
      <button onclick={() => swap(shown.player, name)}>{name}</button>
    {/each}
  </div>
{/if}
