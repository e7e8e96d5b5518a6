<script lang="ts">
  import { isFinished } from '../../../core/tournament/progress'
  import { isComplete, roundTitle } from '../../../core/tournament/tables'
  import type { DirectorView } from '../../../protocol/tournament'
  import { range } from '../../../util/lists'
  import { app } from '../../lib/app.svelte'
  import { save } from '../../lib/files'
  import MovePlayer from './MovePlayer.svelte'
  import RoundClock from './RoundClock.svelte'
  import TableCard from './TableCard.svelte'

  const { director }: { director: DirectorView } = $props()
  const { tournament } = $derived(director)
  const last = $derived(tournament.played.length - 1)
  let at = $derived(last)
  const [round, latest] = $derived([tournament.played[at], tournament.played[last]])
  const seated = $derived(new Set([...(round?.byes ?? []), ...(round?.tables ?? []).flatMap(({ players }) => players)]))
  const unseated = $derived(
    tournament.players.filter(({ name, withdrawn }) => !withdrawn && !seated.has(name)).map(({ name }) => name)
  )
  const seat = (): Promise<boolean> => app.ask((host) => host.direct({ type: 'seat' }))
</script>

<div class="row">
  {#if round}
    <select aria-label="Round" bind:value={at}>
      {#each range(last + 1) as index (index)}<option value={index}>{roundTitle(tournament, index)}</option>{/each}
    </select>
    <button onclick={() => print()}>Print the seating</button>
    <button onclick={() => app.ask(async (host) => save(await host.exportEvent('seating')))}>Export as CSV</button>
  {/if}
  {#if latest?.began && tournament.minutes && !isComplete(latest)}<RoundClock
      endsAt={latest.began + tournament.minutes * 60_000}
    />{/if}
  <div class="grow"></div>
  {#if isFinished(tournament)}
    <b class="good">The event is over. See Standings.</b>
  {:else if latest && latest.began === undefined}
    <button onclick={seat}>Seat it again</button>
    <button class="primary" onclick={() => app.ask((host) => host.beginRound())}>Start the round</button>
  {:else}
    <button class={{ primary: !latest || isComplete(latest) }} onclick={seat}>
      Seat the {latest ? 'next' : 'first'} round
    </button>
  {/if}
</div>
{#if round}
  <div class="tables">
    {#each range(round.tables.length) as index (`${at} ${index}`)}<TableCard {director} {at} {index} />{/each}
  </div>
  {#each [['Bye', round.byes], ['Not in this round', unseated]] as const as [label, names] (label)}
    {#if names.length}
      <div class="row">
        <span class="quiet">{label}:</span>
        {#each names as player (player)}{#if at === last}<MovePlayer {player} {round} />{:else}<b>
              {player}
            </b>{/if}{/each}
      </div>
    {/if}
  {/each}
  <p class="quiet">The first player at each table starts. Tap a name to move it.</p>
  <div class="on-paper">
    <h1>{tournament.name}: {roundTitle(tournament, at)}</h1>
    <table>
      <tbody>
        {#each round.tables as { players }, index (index)}<tr>
            <th>Table {index + 1}</th><td>{players.join(', ')}</td>
          </tr>{/each}
        {#if round.byes.length}<tr><th>Bye</th><td>{round.byes.join(', ')}</td></tr>{/if}
      </tbody>
    </table>
  </div>
{/if}

<style>
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(21rem, 1fr));
    gap: 0.8rem;
    align-items: start;
  }
</style>
