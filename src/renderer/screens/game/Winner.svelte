<script lang="ts">
  import { winnersInWords } from '../../../core/describe'
  import { gameOf } from '../../../core/game'
  import type { GameView, Looking } from '../../../protocol/view'
  import { clockwiseFrom, range } from '../../../util/lists'
  import { screensOf } from '../../games'
  import { app } from '../../lib/app.svelte'
  import { startGame } from '../../lib/opening'
  import { colourOf } from '../../lib/players'
  import ProgressChart from '../../parts/ProgressChart.svelte'
  import Highlight from './Highlight.svelte'

  const { game, looking }: { game: GameView; looking?: Looking } = $props()
  const title = $derived(winnersInWords(game.state.winners))
  const screens = $derived(screensOf(game.state.game))
  const lastWord = $derived(screens.lastWord?.(game.state))

  function rematch(): void {
    const names = gameOf(game.state)
      .scores(game.state)
      .filter(({ left }) => !left)
      .map(({ name }) => name)
    void startGame({ ...game.setup, players: clockwiseFrom(names, 0) })
  }
</script>

<section class="panel stack" aria-label="Result">
  {#if !game.reopened}
    <div class="confetti" aria-hidden="true">
      {#each range(28) as index (index)}
        <i
          style:left="{(index * 37) % 100}%"
          style:background={colourOf(index)}
          style:animation-delay="{(index * 83) % 900}ms"
        ></i>
      {/each}
    </div>
  {/if}
  {#if lastWord}<p class="last" role="status">{lastWord}</p>{/if}
  <svg viewBox="0 0 60 40" aria-hidden="true">
    <path d="M6 36 2 10l16 12L30 3l12 19 16-12-4 26z" fill="var(--gold)" />
  </svg>
  <h1 style:--letters={title.length}>{title}</h1>
  {#if game.questions.length}<p class="bad">This stands once the open questions are answered.</p>{/if}
  <div class="row">
    {#if !game.demo && !game.seat}<button class="primary large" aria-keyshortcuts="A" onclick={rematch}>
        Rematch <kbd aria-hidden="true">A</kbd>
      </button>{/if}
    <button
      class={['large', { primary: game.demo }]}
      onclick={() => app.go({ name: game.seat ? 'tournament' : 'home' })}
    >
      {game.demo ? 'Play your own game' : game.seat ? 'Back to the event' : 'Another game'}
    </button>
  </div>
  {#if looking && !screens.endsOnLastTurn}
    <div class="looking">
      {#if looking.highlight}<Highlight {game} highlight={looking.highlight} />{/if}
      <ProgressChart progress={looking.progress} />
    </div>
  {:else if looking?.highlight}
    <p><b>{looking.highlight.title}</b></p>
  {/if}
  <p class="quiet">Note this fingerprint to check a copy of the game later: <code>{game.fingerprint}</code></p>
</section>

<style>
  section {
    position: relative;
    flex: 1 0 auto;
    align-items: center;
    justify-content: center;
    text-align: center;
    gap: 0.6rem;
    border-color: var(--accent);
    container-type: inline-size;
  }
  svg {
    width: 3.5rem;
  }
  h1 {
    font-size: clamp(1.5rem, 170cqw / var(--letters), 4.5rem);
  }
  .last {
    padding: 0.2rem 1rem;
    border-radius: 1rem;
    font-weight: 700;
    color: #fff;
    background: var(--bust);
  }
  .row {
    justify-content: center;
  }
  .looking {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: 0.8rem;
    align-items: center;
    width: 100%;
  }
  code {
    white-space: nowrap;
  }
  .confetti {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
  i {
    position: absolute;
    top: -1rem;
    width: 0.5rem;
    height: 0.9rem;
    animation: fall 2s ease-in;
  }
  @keyframes fall {
    to {
      translate: 2rem 90vh;
      rotate: 700deg;
    }
  }
</style>
