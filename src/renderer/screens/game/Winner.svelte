<script lang="ts">
  import { winnersInWords } from '../../../core/describe'
  import { gameOf } from '../../../core/game'
  import type { GameView, Timeline } from '../../../protocol/view'
  import { clockwiseFrom } from '../../../util/lists'
  import { screensOf } from '../../games'
  import { app } from '../../lib/app.svelte'
  import { startGame } from '../../lib/opening'
  import ProgressChart from '../../parts/ProgressChart.svelte'

  const { game }: { game: GameView } = $props()
  const title = $derived(winnersInWords(game.state.winners))

  let progress = $state.raw<Timeline['progress']>()
  $effect(() => {
    void game.fingerprint
    if (!screensOf(game.state.game).endsOnLastTurn) void app.ask(async (host) => ({ progress } = await host.timeline()))
  })

  function rematch(): void {
    const names = gameOf(game.state)
      .scores(game.state)
      .filter(({ left }) => !left)
      .map(({ name }) => name)
    void startGame({ ...game.setup, players: clockwiseFrom(names, 0) })
  }
</script>

<section class="panel stack" aria-label="Result">
  <svg viewBox="0 0 60 40" aria-hidden="true">
    <path d="M6 36 2 10l16 12L30 3l12 19 16-12-4 26z" fill="var(--gold)" />
  </svg>
  <h1 class={{ long: title.length > 45 }}>{title}</h1>
  {#if progress}<div class="chart"><ProgressChart {progress} /></div>{/if}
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
  <p class="quiet">Note this fingerprint to check a copy of the game later: <code>{game.fingerprint}</code></p>
</section>

<style>
  section {
    flex: 1 0 auto;
    align-items: center;
    justify-content: center;
    text-align: center;
    gap: 0.6rem;
    border-color: var(--accent);
  }
  svg {
    width: 3.5rem;
  }
  h1 {
    font-size: 3.4rem;
  }
  h1.long {
    font-size: 1.5rem;
  }
  .chart {
    width: 100%;
  }
  code {
    white-space: nowrap;
  }
</style>
