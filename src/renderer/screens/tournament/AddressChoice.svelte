<script lang="ts">
  import type { Hosting } from '../../../protocol/tournament'
  import { app } from '../../lib/app.svelte'

  const { hosting }: { hosting: Hosting } = $props()
</script>

{#if hosting.hosts.length > 1}
  <label class="row">
    If phones cannot open it, try another address
    <select
      value={hosting.hosts[0]}
      onchange={({ currentTarget: { value } }) => app.ask((host) => host.chooseAddress(value))}
    >
      {#each hosting.hosts as address (address)}<option>{address}</option>{/each}
    </select>
  </label>
{/if}
