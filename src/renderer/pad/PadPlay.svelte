<script lang="ts">
  import type { GameView } from '../../protocol/view'
  import { screensOf } from '../games'
  import { app } from '../lib/app.svelte'
  import ScoresDialog from '../screens/tournament/ScoresDialog.svelte'
  import type { LocalGame } from './local-game'
  import { pad } from './pad.svelte'

  const { game, shown }: { game: LocalGame; shown: GameView } = $props()
  const position = $derived(shown.state)
  const screens = $derived(screensOf(position.game))
  let typing = $state(false)
</script>

<div class="stack" data-step={game.events.length} style:--players={game.players.length}>
  <screens.Turn game={shown} {position} />
  <screens.Controls game={shown} {position} />
  <div class="row">
    <button disabled={!shown.canUndo} onclick={() => app.ask((host) => host.undo())}>Undo</button>
    {#if shown.canRedo}<button onclick={() => app.ask((host) => host.redo())}>Redo</button>{/if}
    <button class="grow" onclick={() => (typing = true)}>Just the final scores</button>
  </div>
  <screens.Scores {position} />
</div>
{#if typing}
  <ScoresDialog
    title="Final scores"
    players={game.players}
    label="These are the scores"
    onenter={(scores) => app.ask(async () => pad.keeper.enterScores(scores))}
    onclose={() => (typing = false)}
  />
{/if}

<style>
  .stack {
    --turn-height: 12rem;
    --sheet-height: calc(2.6rem * var(--players) + 2.6rem);
    gap: 0.5rem;
  }
</style>
