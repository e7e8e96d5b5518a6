<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Box } from '../../protocol/reading'

  const { zone, label, children }: { zone: Box; label?: string; children?: Snippet } = $props()
</script>

<div
  class={['zone', { drawn: label }]}
  style:left="{zone[0] * 100}%"
  style:top="{zone[1] * 100}%"
  style:width="{zone[2] * 100}%"
  style:height="{zone[3] * 100}%"
>
  {#if label}<span>{label}</span>{/if}
  {@render children?.()}
</div>

<style>
  .zone {
    position: absolute;
    pointer-events: none;
  }
  .zone :global(button) {
    pointer-events: auto;
  }
  .drawn {
    border: 2px dashed #fffa;
    box-shadow: inset 0 0 0 1px #0005;
  }
  span {
    position: absolute;
    left: 1.6rem;
    top: 0;
    white-space: nowrap;
    padding: 0 0.4rem;
    font-size: 0.75rem;
    color: #fff;
    background: #000a;
  }
</style>
