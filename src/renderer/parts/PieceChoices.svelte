<script lang="ts">
  import type { PieceKind } from '../../core/pieces'
  import { digitKey } from '../lib/keys'
  import Piece from './Piece.svelte'

  interface Props {
    kind: PieceKind
    values: readonly string[]
    size?: number | string
    unavailable?: readonly string[]
    /** The same one may be tapped several times in quick succession. */
    repeats?: boolean
    onpick: (value: string) => void
  }
  const { kind, values, size = 3.2, unavailable = [], repeats, onpick }: Props = $props()

  const LETTER_KEYS: Record<string, string> = { $: 'S', G: 'G', R: 'R', Eg: 'E', Eb: 'B', D: 'D' }

  function keyFor(value: string, index: number): string | undefined {
    if (kind === 'die') return LETTER_KEYS[value] ?? value
    // A digit picks by place, which would mislead among many numbered cards.
    return values.length <= 6 ? digitKey(index) : undefined
  }
</script>

<div class="row" data-repeats={repeats}>
  {#each values as value, index (value)}
    {const key = $derived(keyFor(value, index))}
    <button
      type="button"
      class="piece"
      aria-keyshortcuts={key && `${key}${value === '$' ? ' $' : ''}`}
      disabled={unavailable.includes(value)}
      onclick={() => onpick(value)}
    >
      <Piece {kind} {value} {size} />
      {#if key}<kbd aria-hidden="true">{key}</kbd>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    gap: 0.2rem;
  }
</style>
