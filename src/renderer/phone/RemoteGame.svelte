<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity'
  import { winnersInWords } from '../../core/describe'
  import { gameOf } from '../../core/game'
  import { namesOf } from '../../core/names'
  import type { GameView } from '../../protocol/view'
  import { screensOf } from '../games'
  import { app } from '../lib/app.svelte'
  import Asking from '../screens/game/Asking.svelte'
  import WhoAmI from './WhoAmI.svelte'

  /** While `stale`, the link is down and what is shown may be out of date. */
  const { game, stale }: { game: GameView; stale: boolean } = $props()
  const position = $derived(game.state)
  const screens = $derived(screensOf(position.game))
  const over = $derived(position.phase === 'over')
  const wide = new MediaQuery('min-width: 900px')
  let controlsWanted = $state(false)
  const scoreboard = $derived(wide.current && !controlsWanted)
  let me = $state<string>()
</script>

<main
  class={{ scoreboard, stale }}
  inert={stale}
  data-step={game.news.count}
  style:--players={namesOf(position).length}
>
  <div class="stack column">
    {#if over}
      <section class="panel result" aria-label="Result">
        <img src="/icon.svg" alt="" />
        <h1>{winnersInWords(position.winners)}</h1>
        {#if game.questions.length}<p class="bad">This stands once the open questions are answered.</p>{/if}
      </section>
    {/if}
    {#if !over || screens.endsOnLastTurn}<screens.Turn {game} {position} />{/if}
    <Asking {game} />
    {#if !over && !game.demo && !scoreboard}
      <screens.Controls {game} {position} {me} />
      {#if gameOf(position).isOwnMove}<WhoAmI names={namesOf(position)} onchange={(name) => (me = name)} />{/if}
    {/if}
  </div>
  <div class="stack column"><screens.Scores {position} /></div>
  <footer>
    {#if !scoreboard}
      <button disabled={!game.canUndo} onclick={() => app.ask((host) => host.undo())}>Undo</button>
      {#if game.canRedo}<button onclick={() => app.ask((host) => host.redo())}>Redo</button>{/if}
    {/if}
    <p class="grow quiet" role="status">{game.news.text}</p>
    {#if wide.current}
      <button aria-pressed={controlsWanted} onclick={() => (controlsWanted = !controlsWanted)}>Controls</button>
    {/if}
  </footer>
</main>

<style>
  main {
    --turn-height: 15rem;
    --sheet-height: calc(3.4rem * min(var(--players), 8) + 2.4rem);
    flex: 1;
    display: grid;
    grid-template: 1fr auto auto / minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.5rem 0.5rem 0;
  }
  .stale {
    opacity: 0.5;
  }
  .column {
    gap: 0.5rem;
    position: relative;
  }
  .result {
    flex: 1 0 auto;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.6rem;
    text-align: center;
    border-color: var(--accent);
  }
  .result img {
    width: 4rem;
  }
  .result h1 {
    font-size: 2.6rem;
    color: var(--accent);
  }
  footer {
    position: sticky;
    z-index: 4;
    bottom: 0;
    grid-column: 1 / -1;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin: 0 -0.5rem;
    padding: 0.4rem 0.5rem max(0.4rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--ground);
  }
  footer button {
    flex: none;
  }
  footer p {
    max-height: 2.4em;
    overflow: hidden;
    font-size: 0.9rem;
    line-height: 1.2;
  }
  @media (min-width: 900px) {
    main {
      --sheet-height: 0;
      flex: none;
      height: 100vh;
      grid-template: minmax(0, 1fr) auto / 1fr 1fr;
    }
    .column {
      overflow-y: auto;
    }
    .result h1 {
      font-size: 4rem;
    }
    .scoreboard footer p {
      font-size: 1.6rem;
    }
  }
</style>
