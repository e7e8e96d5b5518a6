<script lang="ts">
  import type { Point } from '../../../protocol/geometry'
  import { seatsFor } from '../../../protocol/settings'
  import { app } from '../../lib/app.svelte'

  const { names }: { names: string[] } = $props()

  /** A card is shown at its player's seat, so the name stands behind that, at the picture's edge. */
  function edgeBehind([x, y]: Point): Point {
    const reach = 2 * Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) || 1
    return [0.5 + (x - 0.5) / reach, 0.5 + (y - 0.5) / reach]
  }
</script>

{#each seatsFor(app.settings, names).map(edgeBehind) as [x, y], index (index)}
  <span class="clipped" style:left="{x * 100}%" style:top="{y * 100}%" style:translate="{-x * 100}% {-y * 100}%">
    {names[index]}
  </span>
{/each}

<style>
  span {
    position: absolute;
    max-width: 30%;
    padding: 0 0.5rem;
    border-radius: 1rem;
    font-size: 0.8rem;
    color: #fff;
    background: #2c3e42d9;
  }
</style>
