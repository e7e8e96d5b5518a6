<script lang="ts">
  import { HERE, isRemote, ON_PAPER, PAD } from '../../../core/tournament/model'
  import { WAITS_FOR } from '../../../core/tournament/problems'
  import type { DirectorView } from '../../../protocol/tournament'
  import { itemAt } from '../../../util/lists'
  import { openGame } from '../../lib/opening'
  import { changing } from './changing.svelte'
  import MovePlayer from './MovePlayer.svelte'
  import ScoresDialog from './ScoresDialog.svelte'

  const { director, at, index }: { director: DirectorView; at: number; index: number } = $props()
  const round = $derived(itemAt(director.tournament.played, at))
  const { players, result, played, typed, confirmed, station, game = '' } = $derived(itemAt(round.tables, index))
  const place = $derived({ round: at, table: index })
  const changeable = $derived(at === director.tournament.played.length - 1 && !result)
  const [live, key] = $derived([director.live[game], director.keys[game]])
  const scores = $derived(result?.scores ?? played?.scores ?? (live?.life === 'playing' ? live.scores : undefined))
  const computer = $derived(director.stations.find(({ id }) => id === station))
  const online = $derived(station === PAD ? director.pads[index]?.online : computer?.online)
  const playsHere = $derived(!isRemote(station) && live && !result)
  const status = $derived.by(() => {
    if (typed) return 'Finished, as typed'
    if (result) return confirmed?.by ? `Finished. Confirmed by ${confirmed.by}` : 'Finished'
    return played?.waitsFor ? `Over, but ${WAITS_FOR[played.waitsFor]}` : (live?.status ?? 'No result')
  })
  let typing = $state(false)

  function assign(select: HTMLSelectElement): void {
    void changing.assign(index, select.value)
    // It shows the choice once the host has taken it.
    select.value = station ?? 'any'
  }
</script>

<article id="table-{index + 1}" class="panel stack" aria-label="Table {index + 1}">
  <div class="row">
    <h2 class="grow">Table {index + 1}</h2>
    {#if changeable && players.length}
      <select
        aria-label="Computer at table {index + 1}"
        value={station ?? 'any'}
        onchange={({ currentTarget }) => assign(currentTarget)}
      >
        {#if station === undefined}<option value="any">Automatic</option>{/if}
        <option value={ON_PAPER}>On paper</option>
        <option value={PAD}>Its phone</option>
        <option value={HERE}>This computer</option>
        {#each director.stations as one (one.id)}
          <option value={one.id} disabled={one.tooOld}>{one.name}{one.online ? '' : ' (out of touch)'}</option>
        {/each}
        {#if isRemote(station) && station !== PAD && !computer}<option value={station}>Gone</option>{/if}
      </select>
    {/if}
  </div>
  <table>
    <tbody>
      {#each players as player, seat (player)}
        <tr>
          <th scope="row">
            {#if changeable}<MovePlayer {player} {round} />{:else}{player}{/if}
          </th>
          <td class="number">{scores?.[seat]?.toLocaleString('en') ?? '–'}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if !players.length}
    <p class="quiet">Empty in this round</p>
  {:else if round.began !== undefined}
    <p class={result ? 'good' : 'quiet'}>
      {status}{#if !result && isRemote(station) && !online}<b class="bad">&nbsp;· out of touch</b>{/if}
    </p>
    <div class="row">
      {#if key !== undefined && playsHere}
        <button onclick={() => openGame(key, 'game')}>Play here</button>
      {:else if key !== undefined && (isRemote(station) || played)}
        <button onclick={() => openGame(key, 'timeline')}>Its rolls</button>
      {/if}
      {#if played?.waitsFor && !typed}
        <button onclick={() => changing.act({ type: 'accept', ...place })}>Accept its scores</button>
      {/if}
      <button onclick={() => (typing = true)}>{result ? 'Correct the result' : 'Type the result'}</button>
      {#if typed}<button onclick={() => changing.act({ type: 'withdraw-result', ...place })}>Withdraw it</button>{/if}
    </div>
  {/if}
</article>

{#if typing}
  <ScoresDialog
    title="Result of table {index + 1}"
    {players}
    scores={result?.scores}
    label="Record the result"
    onenter={(entered) => changing.act({ type: 'result', ...place, scores: entered })}
    onclose={() => (typing = false)}
  />
{/if}

<style>
  article {
    gap: 0.35rem;
    padding: 0.7rem;
  }
  h2 {
    white-space: nowrap;
  }
  select {
    max-width: 62%;
    padding: 0.2rem;
  }
  th,
  td {
    padding-block: 0.15rem;
  }
  .row button {
    padding: 0.2rem 0.5rem;
    font-size: 0.85rem;
  }
</style>
