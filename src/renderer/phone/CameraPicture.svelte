<script lang="ts">
  import type { CameraDisplay } from '../../protocol/phones'
  import { blackOut, drawFramed } from '../camera/framing'
  import Marks from '../camera/Marks.svelte'
  import { marksOf } from '../lib/marks'

  const { video, display, dimmed }: { video: HTMLVideoElement; display: CameraDisplay; dimmed: boolean } = $props()

  const EVERY_MS = { lit: 300, dimmed: 1000 }
  let canvas: HTMLCanvasElement
  let aspect = $state(16 / 9)

  function draw(): void {
    if (!video.videoWidth) return
    drawFramed(canvas, video, display.framing)
    blackOut(canvas, display.only)
    aspect = canvas.width / canvas.height
  }

  $effect(() => {
    const timer = setInterval(draw, dimmed ? EVERY_MS.dimmed : EVERY_MS.lit)
    return () => clearInterval(timer)
  })
</script>

<div style:--aspect={aspect} role="group" aria-label="What is read">
  <canvas bind:this={canvas}></canvas>
  {#if display.reading}<Marks marks={marksOf(display.reading)} size={display.reading} />{/if}
</div>

<style>
  div {
    position: relative;
    aspect-ratio: var(--aspect);
    width: min(100%, 70vh * var(--aspect));
  }
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 0.6rem;
  }
</style>
