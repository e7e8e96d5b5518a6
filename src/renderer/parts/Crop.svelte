<script lang="ts">
  import { centreOf, sizeOf } from '../../protocol/geometry'
  import type { Box } from '../../protocol/reading'
  import { pictureUrl, storedPhoto } from '../lib/picture.svelte'

  const { photo, box }: { photo: string; box: Box } = $props()
  const stored = storedPhoto(() => photo)
  const picture = pictureUrl(() => stored.jpeg ?? undefined)
  const side = $derived(sizeOf(box) * 1.5)
  const [x, y] = $derived(centreOf(box))
</script>

{#if picture.url}
  <svg viewBox="{x - side / 2} {y - side / 2} {side} {side}" role="img" aria-label="The piece, as the camera saw it">
    <image href={picture.url} />
  </svg>
{/if}

<style>
  svg {
    width: 6.5rem;
    flex: none;
    border-radius: 0.6rem;
    background: #000;
  }
</style>
