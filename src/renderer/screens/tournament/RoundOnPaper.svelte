<script lang="ts">
  import type { Tournament } from '../../../core/tournament/model'
  import { roundTitle, tableTitle } from '../../../core/tournament/tables'
  import { itemAt } from '../../../util/lists'

  const { tournament, at, sheet }: { tournament: Tournament; at: number; sheet: 'seating' | 'slips' } = $props()
  const round = $derived(itemAt(tournament.played, at))
  const tables = $derived([...round.tables.entries()].filter(([, { players }]) => players.length))
</script>

<div class="on-paper">
  {#if sheet === 'seating'}
    <h1>{tournament.name}: {roundTitle(tournament, at)}</h1>
    <table>
      <tbody>
        {#each tables as [index, { players }] (index)}<tr>
            <th>Table {index + 1}</th><td>{players.join(', ')}</td>
          </tr>{/each}
        {#if round.byes.length}<tr><th>Bye</th><td>{round.byes.join(', ')}</td></tr>{/if}
      </tbody>
    </table>
  {:else}
    {#each tables as [index, { players }] (index)}
      <section>
        <h2>{tableTitle(tournament, { round: at, index })}</h2>
        <p>{tournament.name}. {players[0]} starts. Two players initial this slip, and one takes it to the director.</p>
        <table>
          <tbody>
            <tr><th>Player</th><th>Final score</th><th>Initials</th></tr>
            {#each players as player (player)}<tr><td>{player}</td><td></td><td></td></tr>{/each}
          </tbody>
        </table>
      </section>
    {/each}
  {/if}
</div>

<style>
  section {
    break-inside: avoid;
    padding: 6mm 0;
    border-bottom: 1px dashed #000;
  }
  section table {
    margin-top: 2mm;
    table-layout: fixed;
  }
  section :is(td, th) {
    border-color: #000;
  }
  section td {
    height: 10mm;
    border: 1px solid #000;
  }
</style>
