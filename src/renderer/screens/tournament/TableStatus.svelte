<script lang="ts">
  import type { TableClientView } from '../../../protocol/tournament'
  import { counted, listed } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import { openGame } from '../../lib/opening'
  import Confirm from '../../parts/Confirm.svelte'
  import Champions from './Champions.svelte'

  const { station }: { station: TableClientView } = $props()
  const { table, unsent, champions, revoked } = $derived(station)
</script>

<div class="row">
  <h1 class="grow">{station.event} <small class="quiet">{station.name}</small></h1>
  <Confirm
    label="Leave the event"
    warning="{unsent ? `${counted(unsent, 'step')} will never reach the director. ` : ''}The games stay in History."
    onconfirm={() => app.ask((host) => host.leaveEvent())}
  />
</div>
{#if champions}
  <Champions {champions} />
{:else}
  <section class="panel stack">
    {#if revoked}
      <h2>Leave the event, then join again with the director's new code</h2>
    {:else if table?.life === 'void'}
      <h2>The director has changed {table.title}, and its game no longer counts</h2>
      <p>It has been kept. Wait for the director to give this computer a table.</p>
    {:else if table && (!table.over || table.life === 'finished')}
      <h2>{table.title}: {listed(table.players)}</h2>
      {#if table.over}<p class="bad">The result does not count until its open question is answered.</p>{/if}
      <button class="primary large" onclick={() => openGame(table.key, 'game')}>Play this table</button>
    {:else}
      <h2>Waiting for the director to start {table ? 'the next' : 'a'} round</h2>
    {/if}
  </section>
{/if}
