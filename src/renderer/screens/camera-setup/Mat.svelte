<script lang="ts">
  import { scaled } from '../../../protocol/geometry'
  import type { Box } from '../../../protocol/reading'

  const { zones }: { zones: [label: string, zone: Box][] } = $props()
</script>

<svg class="on-paper" viewBox="-1 -1 272 182" role="img" aria-label="The mat">
  {#each zones as [label, zone] (label)}
    {const [x, y, width, height] = $derived(scaled(zone, 270, 180))}
    <rect {x} {y} {width} {height} rx="4" fill="none" stroke="#555" stroke-width="0.8" />
    <text x={x + 5} y={y + 9} font-size="5" fill="#777">{label}</text>
  {/each}
</svg>

<style>
  @page {
    size: landscape;
    margin: 8mm;
  }
  svg {
    width: 100%;
    max-height: 96vh;
    position: fixed;
    inset: 0;
  }
</style>
