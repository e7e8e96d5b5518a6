<script lang="ts">
  import { seatsFor } from '../../../protocol/settings'
  import { app } from '../../lib/app.svelte'

  const { names }: { names: string[] } = $props()
</script>

{#each seatsFor(app.settings, names) as [x, y], index (index)}
  <span class="clipped" style:left="{x * 100}%" style:top="{y * 100}%" style:translate="{-x * 100}% -50%">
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
