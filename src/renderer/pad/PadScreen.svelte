<script lang="ts">
  import { counted, listed } from '../../util/words'
  import { app } from '../lib/app.svelte'
  import Message from '../parts/Message.svelte'
  import TapShield from '../parts/TapShield.svelte'
  import Corrections from '../screens/game/Corrections.svelte'
  import Champions from '../screens/tournament/Champions.svelte'
  import RoundClock from '../screens/tournament/RoundClock.svelte'
  import CallDirector from './CallDirector.svelte'
  import { pad } from './pad.svelte'
  import PadPlay from './PadPlay.svelte'
  import PadResult from './PadResult.svelte'

  const { view, outbox, refused, ahead } = $derived(pad.record)
  const { game, link } = $derived(pad)
  const shown = $derived(app.view.game)
  const settled = $derived(game?.scores ?? game?.typed)
  const linkInWords = $derived.by(() => {
    if (link === 'up') return outbox.length ? 'Sending…' : '● In touch'
    if (outbox.length) return `Out of touch: ${counted(outbox.length, 'entry', 'entries')} kept to send`
    return view?.champions ? 'Waiting for another event' : 'Out of touch'
  })
</script>

<svelte:head><title>{view ? `Table ${view.table}: ${view.event}` : 'Croupier'}</title></svelte:head>

<header class="row">
  <div class="grow">
    <h1>{game?.title ?? (view ? `Table ${view.table}` : 'Croupier')}</h1>
    {#if link !== 'revoked'}<p role="status" class={link === 'up' ? 'good' : 'bad'}>{linkInWords}</p>{/if}
  </div>
  {#if game?.endsAt && !settled && !view?.champions}<RoundClock endsAt={game.endsAt - ahead} size="2rem" rings />{/if}
</header>

<main class="stack">
  {#each refused as { title, reason, lines }, index (index)}
    <section class="panel stack warning" role="alert">
      <h2>Not counted: {title}</h2>
      <p>{reason}</p>
      <ol>
        {#each lines as line, at (at)}<li>{line}</li>{/each}
      </ol>
    </section>
  {/each}
  {#if refused.length}<button onclick={() => pad.keeper.dismissRefused()}>We have dealt with that</button>{/if}
  {#if link === 'revoked'}
    <section class="panel stack warning" role="alert">
      <h2>This card is no longer in use</h2>
      <p>Ask the director for the table's new one.{outbox.length ? ' These never arrived:' : ''}</p>
      <ol>
        {#each outbox as { item, said } (item.id)}<li>{said}</li>{/each}
      </ol>
    </section>
  {:else}
    {#if !pad.survivesReload}<p class="bad">This phone is storing nothing. Do not reload while out of touch.</p>{/if}
    {#if view?.champions}<Champions champions={view.champions} />{/if}
    {#if view?.note && !view.champions}<p class="panel">{view.note}</p>{/if}
    {#if game && shown}
      {#key game.id}
        {#if settled}<PadResult {game} />{:else if !view?.champions}<PadPlay {game} {shown} />{/if}
        {#if !view?.champions}<CallDirector {game} />{/if}
      {/key}
    {:else if view && !view.note && !view.next && !view.champions}
      <section class="panel stack">
        <h2>{view.event}</h2>
        <p>Waiting for the director to start a round.</p>
      </section>
    {/if}
    {#if view?.next}
      <section class="panel stack" aria-label="Next round">
        <h2>{view.next.title}, at this table</h2>
        <p>{listed(view.next.players)}. Waiting for the director to start.</p>
      </section>
    {/if}
  {/if}
</main>

{#if shown}<Corrections game={shown} />{/if}
<Message />
<TapShield />

<style>
  header,
  main {
    width: min(100%, 34rem);
    margin-inline: auto;
    padding: 0.5rem;
    gap: 0.5rem;
  }
  header {
    flex-wrap: nowrap;
    padding: 0.5rem 0.8rem 0;
  }
  h1 {
    font-size: 1.35rem;
  }
  .warning {
    border: 2px solid var(--bad);
  }
</style>
