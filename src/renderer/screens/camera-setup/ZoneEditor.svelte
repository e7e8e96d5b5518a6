<script lang="ts">
  import { clamp, type Point } from '../../../protocol/geometry'
  import type { Box } from '../../../protocol/reading'
  import type { ZoneName } from '../../../protocol/settings'
  import ZoneOutline from '../../camera/ZoneOutline.svelte'
  import { app } from '../../lib/app.svelte'
  import Handle from './Handle.svelte'

  const { setting, label, colour }: { setting: ZoneName; label: string; colour: string } = $props()

  const SMALLEST = 0.08
  const stored = $derived(app.settings[setting].join())
  let zone = $derived(stored.split(',').map(Number) as Box)
  const [left, top, right, bottom] = $derived([zone[0], zone[1], zone[0] + zone[2], zone[1] + zone[3]])
  const ondrop = (): unknown => app.change({ [setting]: zone })

  function moveStart([x, y]: Point): void {
    const [a, b] = [clamp(x, 0, right - SMALLEST), clamp(y, 0, bottom - SMALLEST)]
    zone = [a, b, Math.min(1, right - a), Math.min(1, bottom - b)]
  }
  const moveEnd = ([x, y]: Point): void =>
    void (zone = [left, top, Math.max(SMALLEST, x - left), Math.max(SMALLEST, y - top)])
  // The play area's handles are on the other diagonal, clear of the keep strip's.
  const crossed = $derived(setting === 'area')
  function moveCrossed(start: Point, end: Point): void {
    moveStart(start)
    moveEnd(end)
  }
</script>

<ZoneOutline {zone} {label} />
<div style:--handle={colour}>
  {#if crossed}
    <Handle
      label="{label}, top right"
      at={[right, top]}
      onmove={([x, y]) => moveCrossed([left, y], [x, bottom])}
      {ondrop}
    />
    <Handle
      label="{label}, bottom left"
      at={[left, bottom]}
      onmove={([x, y]) => moveCrossed([x, top], [right, y])}
      {ondrop}
    />
  {:else}
    <Handle label="{label}, top left" at={[left, top]} onmove={moveStart} {ondrop} />
    <Handle label="{label}, bottom right" at={[right, bottom]} onmove={moveEnd} {ondrop} />
  {/if}
</div>

<style>
  div {
    display: contents;
  }
</style>
