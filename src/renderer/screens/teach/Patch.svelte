<script lang="ts">
  import { PATCH_SIDE } from '../../../protocol/reading'
  import { drawPixels } from '../../camera/framing'

  const { patch }: { patch: Uint8Array } = $props()
</script>

<canvas {@attach (canvas) => drawPixels(canvas, { width: PATCH_SIDE, height: PATCH_SIDE, data: patch })}></canvas>

<style>
  canvas {
    display: block;
    width: 4rem;
    border-radius: 0.5rem;
  }
</style>
