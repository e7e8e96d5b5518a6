<script lang="ts">
  import type { Footage } from '../../../protocol/api'
  import type { Evidence } from '../../../protocol/events'
  import type { Reading } from '../../../protocol/reading'
  import Marks from '../../camera/Marks.svelte'
  import { app } from '../../lib/app.svelte'
  import { marksOf } from '../../lib/marks'
  import { pictureUrl } from '../../lib/picture.svelte'

  const { seq, evidence, jpeg, reading }: { seq: number; evidence: Evidence; jpeg: Uint8Array; reading: Reading } =
    $props()

  const MOST_ZOOM = 6
  let zoom = $state(1)
  let readings = $state(true)
  let footage = $state.raw<Footage>([])
  let frame = $state<number>()
  let window: HTMLElement

  $effect(() => void app.host.footage(seq).then((frames) => (footage = frames)))
  const shown = $derived(frame === undefined ? undefined : footage[frame])
  const picture = pictureUrl(() => shown?.jpeg ?? jpeg)
  const settled = $derived(
    Math.max(
      0,
      footage.findIndex(({ offset }) => offset >= 0)
    )
  )

  /** Keeps the given point of the picture, in fractions, in the middle of the view. */
  function zoomTo(
    next: number,
    x = (window.scrollLeft + window.clientWidth / 2) / window.scrollWidth,
    y = (window.scrollTop + window.clientHeight / 2) / window.scrollHeight
  ): void {
    zoom = next
    requestAnimationFrame(() =>
      window.scrollTo(
        x * window.scrollWidth - window.clientWidth / 2,
        y * window.scrollHeight - window.clientHeight / 2
      )
    )
  }

  function zoomAt({ offsetX, offsetY, currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void {
    zoomTo(zoom > 1 ? 1 : 3, offsetX / currentTarget.clientWidth, offsetY / currentTarget.clientHeight)
  }
</script>

<div class="window" bind:this={window} style:aspect-ratio={evidence.reading.width / evidence.reading.height}>
  <div class="picture" style:width="{zoom * 100}%">
    <button class="piece" aria-label="Zoom {zoom > 1 ? 'out' : 'in'}" onclick={zoomAt}>
      <img src={picture.url} alt="The table" />
    </button>
    {#if readings && !shown}<div class="marks"><Marks marks={marksOf(reading)} size={reading} /></div>{/if}
  </div>
</div>
<div class="row">
  <label class="row"><input type="checkbox" bind:checked={readings} /> Readings</label>
  <label class="row grow">
    Zoom <input
      class="grow"
      type="range"
      min="1"
      max={MOST_ZOOM}
      step="0.25"
      value={zoom}
      oninput={({ currentTarget }) => zoomTo(currentTarget.valueAsNumber)}
    />
  </label>
</div>
{#if footage.length}
  <div class="row">
    <label class="row grow">
      Frame by frame
      <input
        class="grow"
        type="range"
        min="0"
        max={footage.length - 1}
        value={frame ?? settled}
        oninput={({ currentTarget }) => (frame = currentTarget.valueAsNumber)}
      />
    </label>
    <span class="quiet offset">
      {shown
        ? `${Math.abs(shown.offset / 1000).toFixed(1)} s ${shown.offset < 0 ? 'before' : 'after'} rest`
        : 'the photo'}
    </span>
    <button disabled={!shown} onclick={() => (frame = undefined)}>Photo</button>
  </div>
{/if}

<style>
  .window {
    overflow: auto;
    max-height: 70vh;
    width: 100%;
    border-radius: 0.6rem;
    flex: none;
  }
  .picture {
    position: relative;
    overflow: hidden;
  }
  .picture button,
  img {
    display: block;
    width: 100%;
    padding: 0;
    border: 0;
    cursor: zoom-in;
  }
  .marks {
    pointer-events: none;
  }
  .offset {
    width: 7.5rem;
  }
</style>
