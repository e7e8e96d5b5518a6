<script lang="ts">
  import type { TableClientView } from '../../../protocol/tournament'
  import { counted, listed } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import { openGame } from '../../lib/opening'
  import Confirm from '../../parts/Confirm.svelte'

  const { station }: { station: TableClientView } = $props()
  const { table, unsent } = $derived(station)
</script>

<div class="row">
  <h1 class="grow">{station.event} <small class="quiet">{station.name}</small></h1>
  <Confirm
    label="Leave the event"
    warning="{unsent ? `${counted(unsent, 'step')} will never reach the director. ` : ''}The games stay in History."
    onconfirm={() => app.ask((host) => host.leaveEvent())}
  />
</div>
<section class="panel stack">
  {#if table && !table.over}
    <h2>{table.title}: {listed(table.players)}</h2>
    <button class="primary large" onclick={() => openGame(table.key, 'game')}>Play this table</button>
  {:else}
    <h2>Waiting for the director to start {table ? 'the next' : 'a'} round</h2>
  {/if}
</section>
