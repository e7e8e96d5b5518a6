<script lang="ts">
  import { flushSync } from 'svelte'
  import { activeNames, isComplete, roundTitle, seatedIn } from '../../../core/tournament/tables'
  import type { DirectorView } from '../../../protocol/tournament'
  import { range, without } from '../../../util/lists'
  import { listed } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import { save } from '../../lib/files'
  import { openGame } from '../../lib/opening'
  import { changing } from './changing.svelte'
  import Glance from './Glance.svelte'
  import MovePlayer from './MovePlayer.svelte'
  import RoundOnPaper from './RoundOnPaper.svelte'
  import TableCard from './TableCard.svelte'

  const { director }: { director: DirectorView } = $props()
  const { tournament } = $derived(director)
  const last = $derived(tournament.played.length - 1)
  let at = $derived(last)
  const [round, latest] = $derived([tournament.played[at], tournament.played[last]])
  const unseated = $derived(round ? without(activeNames(tournament), seatedIn(round)) : [])
  const voided = $derived(
    tournament.voided.flatMap(({ round: when, index, table: { game = '', players } }) => {
      const key = director.keys[game]
      return when === at && key !== undefined && director.voidWithPlay.includes(game) ? [{ key, index, players }] : []
    })
  )
  let sheet = $state<'seating' | 'slips'>('seating')

  const seat = (): Promise<boolean> => changing.act({ type: 'seat' })

  function printSheet(wanted: typeof sheet): void {
    flushSync(() => (sheet = wanted))
    print()
  }
</script>

<div class="row">
  {#if round}
    <select aria-label="Round" bind:value={at}>
      {#each range(last + 1) as index (index)}<option value={index}>{roundTitle(tournament, index)}</option>{/each}
    </select>
    <button onclick={() => printSheet('seating')}>Print the seating</button>
    <button onclick={() => printSheet('slips')}>Print score slips</button>
    <button onclick={() => app.ask(async (host) => save(await host.exportEvent('seating')))}>Export as CSV</button>
  {/if}
  <div class="grow"></div>
  {#if latest && latest.began === undefined}
    <button onclick={seat}>Seat it again</button>
    <button class="primary" onclick={() => app.ask((host) => host.beginRound())}>Start the round</button>
  {:else if !director.over}
    <button class={{ primary: !latest || isComplete(latest) }} onclick={seat}>
      Seat the {latest ? 'next' : 'first'} round
    </button>
  {/if}
</div>
{#if round}
  {#if round.began !== undefined}<Glance {director} {at} />{/if}
  <div class="tables">
    {#each range(round.tables.length) as index (`${at} ${index}`)}<TableCard {director} {at} {index} />{/each}
  </div>
  {#each [['Bye', round.byes], ['Not in this round', unseated]] as const as [label, names] (label)}
    {#if names.length}
      <div class="row">
        <span class="quiet">{label}:</span>
        {#each names as player (player)}
          {#if at === last}<MovePlayer {player} {round} />{:else}<b>{player}</b>{/if}
        {/each}
      </div>
    {/if}
  {/each}
  {#if voided.length}
    <div class="row">
      <span class="quiet">Kept, but not counted:</span>
      {#each voided as { key, index, players } (key)}
        <button onclick={() => openGame(key, 'timeline')}>Table {index + 1}: {listed(players)}</button>
      {/each}
    </div>
  {/if}
  <p class="quiet">The first player at each table starts. Tap a name to move it.</p>
  <RoundOnPaper {tournament} {at} {sheet} />
{/if}

<style>
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
    gap: 0.6rem;
    align-items: start;
  }
</style>
