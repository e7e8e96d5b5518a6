<script lang="ts">
  import { scaled } from '../../../protocol/geometry'
  import type { Box } from '../../../protocol/reading'
  import { DEFAULT_SETTINGS } from '../../../protocol/settings'

  const { cards }: { cards: boolean } = $props()
  const { strip, middle, pot } = DEFAULT_SETTINGS
  // Real cards need the whole sheet, so the mat for Diddly-Squat holds only the middle of the table.
  const share = middle[2] / (middle[2] + pot[2])
  const zones = $derived<[string, Box][]>(
    cards
      ? [
          ['Yellow cards and the die', [0, 0, share, 1]],
          ['Pot', [share, 0, 1 - share, 1]]
        ]
      : [
          ['Throw here', [0, 0, 1, strip[1]]],
          ['Keep strip: dice you keep. Push all six here to stick.', strip]
        ]
  )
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
