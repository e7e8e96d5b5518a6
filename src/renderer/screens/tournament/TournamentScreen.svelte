<script lang="ts">
  import { app } from '../../lib/app.svelte'
  import DirectorDesk from './DirectorDesk.svelte'
  import JoinTournament from './JoinTournament.svelte'
  import NewTournament from './NewTournament.svelte'
  import TableStatus from './TableStatus.svelte'

  const { director, station } = $derived(app.view)
</script>

<div class="page stack">
  {#if director}
    <DirectorDesk {director} />
  {:else if station}
    <TableStatus {station} />
  {:else}
    <h1>Tournament</h1>
    <div class="columns"><NewTournament /><JoinTournament /></div>
  {/if}
</div>
