<script lang="ts">
  import { gameOf } from '../../../core/game'
  import { begunRounds, endOfRound, isComplete } from '../../../core/tournament/tables'
  import { verdictOn } from '../../../core/tournament/wording'
  import { counted } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import { openGame } from '../../lib/opening'
  import PadCall from './PadCall.svelte'
  import RoundClock from './RoundClock.svelte'

  const { director, station, game } = $derived(app.view)
  const seat = $derived(app.screen.name === 'game' || app.screen.name === 'timeline' ? game?.seat : undefined)
  const lastStep = $derived.by(() => {
    const recent = game?.recent ?? []
    return recent.filter(({ moves }) => game && gameOf(game.state).pieces.shownIn(moves).length).at(-1) ?? recent.at(-1)
  })
  const listening = $derived(station && !station.revoked && !station.ended)
  const waiting = $derived.by(() => {
    const table = listening && !station?.champions && app.screen.name !== 'tournament' ? station?.table : undefined
    return table && !table.over && table.life !== 'void' && table.key !== game?.key ? table : undefined
  })
  const endsAt = $derived.by(() => {
    if (seat?.life === 'void') return undefined
    if (!director) return station?.champions || game?.state.phase === 'over' ? undefined : seat?.endsAt
    const rounds = begunRounds(director.tournament)
    return rounds.slice(-1).every(isComplete) ? undefined : endOfRound(director.tournament, rounds.length - 1)
  })
  const elsewhere = $derived(app.screen.name === 'tournament' ? 0 : (director?.problems.length ?? 0))
  let openCall = $state<string>()
  const padCall = $derived(director?.calls.find(({ id }) => id === openCall))
</script>

{#if director?.hosting || director?.calls.length || elsewhere || endsAt || station || seat}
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
    {#if endsAt}<RoundClock {endsAt} size={seat ? '2rem' : undefined} rings={app.settings.sounds} />{/if}
    {#if seat?.life === 'void'}
      <b class="alarm" role="alert">The director has changed this table. This game no longer counts.</b>
    {:else if seat?.overruled}
      <b class="alarm" role="alert">The director has typed this table's result, which counts in place of this game.</b>
    {/if}
    {#if station?.revoked}
      <b class="alarm">The director has removed this table. Nothing more that is played here counts.</b>
    {:else if station?.champions}
      <b class="good">{verdictOn(station.champions)}</b>
    {:else if station}
      <span class={station.online ? 'good' : 'bad'}>
        {station.online
          ? '● In touch with the director'
          : `Out of touch. Play on: ${counted(station.unsent, 'step')} will be sent later.`}
      </span>
    {/if}
    <div class="grow"></div>
    {#if waiting}<button class="primary" onclick={() => openGame(waiting.key, 'game')}>
        Play {waiting.title}
      </button>{/if}
    {#if station?.call === 'heard'}
      <b>The director has been called</b>
    {:else if station?.call}
      <b class="bad">Your call has not reached the director yet</b>
    {:else if listening && seat && lastStep}
      <button onclick={() => app.ask((host) => host.callDirector(lastStep.seq))}>Call the director</button>
    {/if}
    {#if elsewhere}
      <button class="danger" onclick={() => app.go({ name: 'tournament' })}>
        {counted(elsewhere, 'thing')} to settle
      </button>
    {/if}
    {#each director?.calls ?? [] as { id, key, seq, table, state, fromPad } (id)}
      <span class="row call">
        <button class="danger" onclick={() => (fromPad ? (openCall = id) : openGame(key, 'timeline', seq))}>
          {table}: {state}
        </button>
        <button aria-label="Dismiss the call from {table}" onclick={() => app.ask((host) => host.dismissCall(id))}>
          ✕
        </button>
      </span>
    {/each}
  </section>
{/if}
{#if director && padCall}
  <PadCall call={padCall} setup={director.tournament.setup} onclose={() => (openCall = undefined)} />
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
  .call {
    gap: 0.15rem;
  }
  .alarm {
    padding: 0.2rem 0.7rem;
    border-radius: 0.5rem;
    background: var(--bust);
    color: #fff;
  }
</style>
