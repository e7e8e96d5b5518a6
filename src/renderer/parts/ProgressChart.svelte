<script lang="ts">
  import type { Timeline } from '../../protocol/view'
  import { itemAt } from '../../util/lists'
  import { points } from '../../util/words'
  import { colourOf } from '../lib/players'

  const { progress }: { progress: Timeline['progress'] } = $props()

  const DASHES = ['none', '7 4', '2 4', '10 3 2 3']
  const top = $derived(Math.max(1, ...progress.map(([, totals]) => Math.max(...totals))))
  const bottom = $derived(Math.min(0, ...progress.map(([, totals]) => Math.min(...totals))))
  const stroke = (index: number): Record<string, string> => ({
    stroke: colourOf(index),
    'stroke-dasharray': itemAt(DASHES, (index + Math.floor(index / 12)) % DASHES.length)
  })
  const line = (totals: number[]): string =>
    totals
      .map(
        (total, at) =>
          `${4 + (392 * at) / Math.max(1, totals.length - 1)},${106 - (90 * (total - bottom)) / (top - bottom)}`
      )
      .join(' ')
</script>

<figure>
  <svg viewBox="0 0 400 110" role="img" aria-label="Scores through the game">
    <path d="M4 16H396M4 106H396" stroke="var(--line)" />
    <text x="4" y="11" font-size="11" fill="var(--quiet)">{points(top)}</text>
    {#each progress as [name, totals], index (name)}
      <polyline points={line(totals)} fill="none" stroke-width="2.5" stroke-linejoin="round" {...stroke(index)} />
    {/each}
  </svg>
  <figcaption class="row">
    {#each progress as [name, totals], index (name)}
      <small class="clipped">
        <svg width="22" height="8" aria-hidden="true"><path d="M0 4H22" stroke-width="3" {...stroke(index)} /></svg>
        {name}: {points(totals.at(-1) ?? 0)}
      </small>
    {/each}
  </figcaption>
</figure>

<style>
  figcaption {
    gap: 0 0.7rem;
  }
</style>
