<script lang="ts">
  import { app } from '../../lib/app.svelte'
  import DirectorDesk from './DirectorDesk.svelte'
  import JoinEvent from './JoinEvent.svelte'
  import NewEvent from './NewEvent.svelte'
  import TableStatus from './TableStatus.svelte'

  const { director, station } = $derived(app.view!)
</script>

<div class="page stack">
  {#if director}
    <DirectorDesk {director} />
  {:else if station}
    <TableStatus {station} />
  {:else}
    <h1>Tournament</h1>
    <div class="columns"><NewEvent /><JoinEvent /></div>
  {/if}
</div>
