<script lang="ts">
  import { range } from '../../util/lists'

  const { count, size = 1.5, stacks = 8 }: { count: number; size?: number; stacks?: number } = $props()

  const HEIGHT = 5
  const shown = $derived(Math.min(count, stacks * HEIGHT))
  const columns = $derived(Math.max(1, Math.ceil(shown / HEIGHT)))
</script>

<svg viewBox="0 0 {columns * 26} 32" aria-hidden="true" style:height="{size}rem">
  {#each range(shown) as chip (chip)}
    <g transform="translate({Math.floor(chip / HEIGHT) * 26 + 13} {23 - (chip % HEIGHT) * 4})">
      <ellipse cy="3" rx="12" ry="5.5" fill="#7d1a17" />
      <ellipse rx="12" ry="5.5" fill="#d23b34" />
      <ellipse rx="9.8" ry="4.2" fill="none" stroke="#fff" stroke-width="1.6" stroke-dasharray="3.5 4.2" />
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    flex: none;
  }
</style>
