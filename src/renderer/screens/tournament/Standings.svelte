<script lang="ts">
  import { HOW_IT_IS_SCORED } from '../../../core/tournament/standings'
  import type { EventView } from '../../../protocol/tournament'
  import { points } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import { save } from '../../lib/files'

  const { event }: { event: EventView } = $props()
</script>

{#snippet sheet()}
  <table>
    <thead>
      <tr>
        <th>Rank</th>
        <th>Player</th>
        {#each ['Points', 'Wins', "Opponents' points", 'Total score'] as heading (heading)}<th class="number">
            {heading}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each event.standings as row (row.name)}
        <tr>
          <td>{row.rank}</td>
          <th scope="row">{row.name}{row.withdrawn ? ' (withdrawn)' : ''}</th>
          {#each [row.points, row.wins, row.opposition, row.score] as value, index (index)}<td class="number">
              {points(value)}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p>{HOW_IT_IS_SCORED}</p>
{/snippet}

<div class="row">
  <button onclick={() => print()}>Print the standings</button>
  <button onclick={() => app.ask(async (host) => save(await host.exportEvent('standings', event.id)))}>
    Export as CSV
  </button>
  <button onclick={() => app.ask(async (host) => save(await host.exportEvent('event', event.id)))}>
    Export the event
  </button>
</div>
<section class="panel stack" aria-label="Standings">{@render sheet()}</section>
<div class="on-paper">
  <h1>{event.tournament.name}: standings</h1>
  {@render sheet()}
</div>
