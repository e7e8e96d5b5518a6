<script lang="ts">
  import { gameOf } from '../../../core/game'
  import { counted } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import { openGame } from '../../lib/opening'
  import RoundClock from './RoundClock.svelte'

  const { director, station, game } = $derived(app.view)
  const seat = $derived(app.screen.name === 'game' ? game?.seat : undefined)
  const lastRoll = $derived(game?.recent.filter(({ moves }) => gameOf(game.state).pieces.shownIn(moves).length).at(-1))
  const waiting = $derived(
    station?.table && !station.table.over && station.table.key !== game?.key && app.screen.name !== 'tournament'
      ? station.table
      : undefined
  )
</script>

{#if director?.hosting || director?.calls.length || station || seat}
  <section class="row" aria-label="Event">
    {#if director?.hosting}
      <span>
        <b class="good">● Hosting.</b>
        {director.hosting.thisComputerOnly
          ? 'Only this computer can connect.'
          : 'This computer is listening on the network.'}
      </span>
    {/if}
    {#if seat}<b>{seat.title}</b>{/if}
    {#if seat?.endsAt}<RoundClock endsAt={seat.endsAt} />{/if}
    {#if station}
      <span class={station.online ? 'good' : 'bad'}>
        {station.revoked
          ? 'The director has removed this table.'
          : station.online
            ? '● In touch with the director'
            : `Out of touch. Play on: ${counted(station.unsent, 'step')} will be sent later.`}
      </span>
    {/if}
    <div class="grow"></div>
    {#if waiting}<button class="primary" onclick={() => openGame(waiting.key, 'game')}>
        Play {waiting.title}
      </button>{/if}
    {#if station?.waitingForRuling}
      <b>The director has been called</b>
    {:else if station && seat && lastRoll}
      <button onclick={() => app.ask((host) => host.callDirector(lastRoll.seq))}>Call the director</button>
    {/if}
    {#each director?.calls ?? [] as { game: id, key, seq, table, state } (id)}
      <button class="danger" onclick={() => openGame(key, 'timeline', seq)}>{table}: {state}</button>
    {/each}
  </section>
{/if}

<style>
  section {
    flex: none;
    margin: 0 0.8rem 0.5rem;
    padding: 0.2rem 0.8rem;
    gap: 0.2rem 1rem;
    min-height: 2.2rem;
    border-radius: 0.6rem;
    background: var(--panel);
  }
  button {
    padding-block: 0.1rem;
  }
</style>
