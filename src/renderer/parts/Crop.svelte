<script lang="ts">
  import { centreOf, sizeOf } from '../../protocol/geometry'
  import type { Box } from '../../protocol/reading'
  import { pictureUrl, storedPhoto } from '../lib/picture.svelte'

  const { photo, box }: { photo: string; box?: Box } = $props()
  const stored = storedPhoto(() => photo)
  const picture = pictureUrl(() => stored.jpeg ?? undefined)
</script>

{#if picture.url && !box}
  <img src={picture.url} alt="The table, as the camera saw it" />
{:else if picture.url && box}
  {const side = $derived(sizeOf(box) * 1.5)}
  {const [x, y] = $derived(centreOf(box))}
  <svg viewBox="{x - side / 2} {y - side / 2} {side} {side}" role="img" aria-label="The piece, as the camera saw it">
    <image href={picture.url} />
  </svg>
{/if}

<style>
  svg,
  img {
    width: var(--crop-size, 6.5rem);
    flex: none;
    border-radius: 0.6rem;
    background: #000;
  }
</style>
