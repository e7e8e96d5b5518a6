<script lang="ts">
  import { ALL_GAMES, titleOf } from '../../../core/game'
  import type { GameListing } from '../../../protocol/view'
  import { points } from '../../../util/words'
  import { screensOf } from '../../games'
  import { app } from '../../lib/app.svelte'
  import { when } from '../../lib/files'
  import { openGame, startGame } from '../../lib/opening'
  import Piece from '../../parts/Piece.svelte'

  const SHOWN_AT_FIRST = 3
  let unfinished = $state.raw<GameListing[]>([])
  let showAll = $state(false)
  $effect(
    () =>
      void (
        app.link &&
        app.host.unfinishedGames().then(
          (games) => (unfinished = games),
          () => undefined
        )
      )
  )
  const demo = ALL_GAMES.map(({ name }) => screensOf(name).demo).find(Boolean)
</script>

<div class="page stack home">
  <div class="welcome">
    <h1>You roll. It keeps score.</h1>
    <p class="quiet">
      Point a camera at the table and play. Croupier asks when it is unsure, and nothing leaves this computer.
    </p>
  </div>
  {#if unfinished.length}
    <section class="panel stack resume" aria-label="Unfinished games">
      {#each showAll ? unfinished : unfinished.slice(0, SHOWN_AT_FIRST) as { key, game, started, players }, index (key)}
        <div class="row">
          <div class="grow">
            <h2>{titleOf(game)}, begun {when(started)}</h2>
            <p class="quiet clipped">{players.map(({ name, score }) => `${name} ${points(score)}`).join(' · ')}</p>
          </div>
          <button class={['large', { primary: !index }]} onclick={() => openGame(key, 'game')}>Resume</button>
        </div>
      {/each}
      {#if !showAll && unfinished.length > SHOWN_AT_FIRST}
        <button onclick={() => (showAll = true)}>Show the other {unfinished.length - SHOWN_AT_FIRST}</button>
      {/if}
    </section>
  {/if}
  <div class="boxes">
    {#each ALL_GAMES as { name: game } (game)}
      <button class="panel box" aria-label="Play {titleOf(game)}" onclick={() => app.go({ name: 'new-game', game })}>
        <span class="pieces">
          {#each screensOf(game).boxPieces as [kind, value], index (index)}
            <span style:rotate="{((index * 7) % 5) * 5 - 10}deg"><Piece {kind} {value} size={3} /></span>
          {/each}
        </span>
        <span class="display title">{titleOf(game)}</span>
        <span class="quiet">{screensOf(game).pitch}</span>
      </button>
    {/each}
  </div>
  <div class="row extras">
    <button class={['large', { primary: !unfinished.length }]} onclick={() => demo && startGame(demo, true)}>
      Watch the demo
    </button>
    <button class="large" onclick={() => app.go({ name: 'read' })}>Check a roll or a photo</button>
    <button class="large" onclick={() => app.go({ name: 'teach' })}>Teach it my set</button>
  </div>
</div>

<style>
  .home {
    min-height: 100%;
    justify-content: center;
    gap: 1.5rem;
  }
  .welcome {
    text-align: center;
  }
  h1 {
    font-size: 3.2rem;
    margin-bottom: 0.5rem;
  }
  .resume {
    border-color: var(--accent);
  }
  .boxes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(19rem, 1fr));
    gap: 1rem;
  }
  .box {
    flex-direction: column;
    padding: 0 0 1.2rem;
    overflow: hidden;
    font-weight: 400;
  }
  .pieces {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25rem;
    width: 100%;
    height: 8.5rem;
    margin-bottom: 0.5rem;
    background: radial-gradient(#22724f, #124531);
  }
  .title {
    font-size: 1.8rem;
    font-weight: 700;
  }
  .extras {
    justify-content: center;
  }
</style>
