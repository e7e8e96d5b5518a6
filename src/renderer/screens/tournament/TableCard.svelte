<script lang="ts">
  import { HERE } from '../../../core/tournament/model'
  import type { DirectorView } from '../../../protocol/tournament'
  import { itemAt } from '../../../util/lists'
  import { app } from '../../lib/app.svelte'
  import { openGame } from '../../lib/opening'
  import Dialog from '../../parts/Dialog.svelte'
  import MovePlayer from './MovePlayer.svelte'

  const { director, at, index }: { director: DirectorView; at: number; index: number } = $props()
  const round = $derived(itemAt(director.tournament.played, at))
  const { players, result, station, game = '' } = $derived(itemAt(round.tables, index))
  const latest = $derived(at === director.tournament.played.length - 1)
  const live = $derived(director.live[game])
  const remote = $derived(Boolean(station) && station !== HERE)
  let typing = $state<(number | null)[]>()

  async function enter(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const scores = players.map((_, seat) => typing?.[seat] ?? null)
    if (await app.ask((host) => host.direct({ type: 'result', round: at, table: index, scores }))) typing = undefined
  }

  async function assign(select: HTMLSelectElement): Promise<void> {
    if (!(await app.ask((host) => host.assignStation(index, select.value)))) select.value = station ?? ''
  }
</script>

<article class="panel stack" aria-label="Table {index + 1}">
  <div class="row">
    <h2 class="grow">Table {index + 1}</h2>
    {#if latest && !result}
      <select
        aria-label="Computer at table {index + 1}"
        value={station ?? ''}
        onchange={({ currentTarget }) => assign(currentTarget)}
      >
        <option value="">
          {round.began === undefined && station === undefined ? 'Any free computer' : 'No computer'}
        </option>
        <option value={HERE}>This computer</option>
        {#each director.stations as { id, name, online } (id)}<option value={id}>
            {name}{online ? '' : ' (out of touch)'}
          </option>{/each}
      </select>
    {/if}
  </div>
  <table>
    <tbody>
      {#each players as player, seat (player)}
        <tr>
          <th scope="row">
            {#if latest && !result}<MovePlayer {player} {round} />{:else}{player}{/if}
          </th>
          <td class="number">{(result ?? live)?.scores[seat]?.toLocaleString('en') ?? '–'}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if round.began !== undefined}
    <p class={result ? 'good' : 'quiet'}>{result ? `Finished${result.typed ? ', as typed' : ''}` : live?.status}</p>
    <div class="row">
      {#if live && (remote || !result?.typed)}
        <button onclick={() => openGame(live.key, remote || result ? 'timeline' : 'game')}>
          {remote || result ? 'Its rolls' : 'Play here'}
        </button>
      {/if}
      <button onclick={() => (typing = players.map((_, seat) => result?.scores[seat] ?? null))}>
        {result ? 'Correct the result' : 'Type the result'}
      </button>
    </div>
  {/if}
</article>

{#if typing}
  <Dialog title="Result of table {index + 1}" onclose={() => (typing = undefined)}>
    <form class="stack" onsubmit={enter}>
      {#each players as player, seat (player)}
        <label class="row">
          <span class="grow">{player}</span><input type="number" min="0" max="10000000" bind:value={typing[seat]} />
        </label>
      {/each}
      <p class="quiet">Leave a score empty for someone who did not finish. Later rounds keep their seating.</p>
      <button class="primary">Record the result</button>
    </form>
  </Dialog>
{/if}

<style>
  article {
    gap: 0.4rem;
  }
  select {
    max-width: 60%;
    padding: 0.2rem;
  }
</style>
