<script lang="ts">
  import type { PieceKind } from '../../core/pieces'
  import Card from './Card.svelte'
  import Die from './Die.svelte'

  const { kind, value, size }: { kind: PieceKind; value: string; size: number | string } = $props()
</script>

{#if kind === 'die'}<Die face={value} {size} />{:else}<Card colour={kind} number={value} {size} />{/if}
