<script lang="ts">
  import { HOW_IT_IS_SCORED } from '../../../core/tournament/standings'
  import type { DirectorView } from '../../../protocol/tournament'
  import { points } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import { save } from '../../lib/files'

  const { director }: { director: DirectorView } = $props()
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
      {#each director.standings as row (row.name)}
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
  <button onclick={() => app.ask(async (host) => save(await host.exportEvent('standings')))}>Export as CSV</button>
</div>
<section class="panel stack" aria-label="Standings">{@render sheet()}</section>
<div class="on-paper">
  <h1>{director.tournament.name}: standings</h1>
  {@render sheet()}
</div>
