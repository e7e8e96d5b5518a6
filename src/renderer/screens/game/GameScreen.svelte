<script lang="ts">
  import { piecesOf } from '../../../core/game'
  import { DEFAULT_SETTINGS } from '../../../protocol/settings'
  import type { GameView, Mark } from '../../../protocol/view'
  import LiveView from '../../camera/LiveView.svelte'
  import { type Trouble, TROUBLES } from '../../camera/troubles'
  import { screensOf } from '../../games'
  import { app } from '../../lib/app.svelte'
  import { corrections } from '../../lib/corrections.svelte'
  import { announce, warn } from './announcing.svelte'
  import Asking from './Asking.svelte'
  import { keepAwake } from './awake'
  import { fillScreen } from './full-screen'
  import Winner from './Winner.svelte'

  const { game }: { game: GameView } = $props()
  const position = $derived(game.state)
  const screens = $derived(screensOf(position.game))
  const over = $derived(position.phase === 'over')
  const zones = $derived(game.demo ? DEFAULT_SETTINGS : app.settings)
  const watching = $derived(game.demo || (app.settings.cameraOn && !over))
  const asking = $derived(game.questions.length > 0 || game.notice?.kind === 'question')
  const playOf = ({ piece }: Mark): GameView['recent'][number] | undefined =>
    game.recent.find(({ seq }) => seq === piece?.seq)

  function pick(mark: Mark): void {
    const play = playOf(mark)
    if (play && mark.piece) corrections.picking = { ...play, index: mark.piece.index }
  }

  let trouble = $state<Trouble>()
  const warning = $derived(watching && trouble ? TROUBLES[trouble][0] : undefined)

  announce(() => game)
  $effect(() => warn(warning))
  $effect(() => (over ? undefined : keepAwake()))
  $effect(() => (app.scoreboard ? fillScreen() : undefined))
</script>

<div class={['game', { scoreboard: app.scoreboard }]} data-step={game.news.count}>
  <div class="stack column">
    {#if over}<Winner {game} />{/if}
    {#if !over || screens.endsOnLastTurn}<screens.Turn {game} {position} />{/if}
    {#if warning && app.scoreboard}<p class="panel bad warning" role="alert">
        {warning}. Nothing is being scored.
      </p>{/if}
    <Asking {game} />
    {#if !over && !game.demo}
      <div class={['controls', { asking }]}>
        <screens.Controls {game} {position} />
      </div>
    {:else if !over}
      <p class="panel quiet">
        This is a rendered recording. It is being read and refereed as it plays, just as a camera would be.
      </p>
    {/if}
  </div>

  <div class="stack column">
    {#if watching}
      <div class="camera">
        <LiveView
          pieces={piecesOf(position.game)}
          referee
          {asking}
          recording={game.demo ? '/demo.webm' : undefined}
          only={game.publicZones}
          marks={game.marks}
          canPick={(mark) => Boolean(playOf(mark))}
          onpick={pick}
          showing={String(game.key)}
          ontrouble={(now) => (trouble = now)}
        >
          <screens.Overlay {position} {zones} />
        </LiveView>
      </div>
    {/if}
    <screens.Scores {position} />
  </div>

  <footer class="row">
    <button aria-keyshortcuts="U Control+Z" disabled={!game.canUndo} onclick={() => app.ask((host) => host.undo())}>
      Undo <kbd aria-hidden="true">U</kbd>
    </button>
    <button
      aria-keyshortcuts="Y Control+Y Control+Shift+Z"
      disabled={!game.canRedo}
      onclick={() => app.ask((host) => host.redo())}
    >
      Redo <kbd aria-hidden="true">Y</kbd>
    </button>
    <p class="grow clipped quiet" role="status" title={game.news.text}>{game.news.text}</p>
    {#if screens.FooterButtons && !over && !game.demo}<screens.FooterButtons {game} {position} />{/if}
    <button aria-keyshortcuts="T" onclick={() => app.go({ name: 'timeline' })}>
      Check a roll <kbd aria-hidden="true">T</kbd>
    </button>
    {#if !game.demo && !over}
      <button onclick={() => app.change({ cameraOn: !watching })}>{watching ? 'Camera off' : 'Camera on'}</button>
    {/if}
    <button aria-keyshortcuts="V" aria-pressed={app.scoreboard} onclick={() => (app.scoreboard = !app.scoreboard)}>
      Scoreboard <kbd aria-hidden="true">V</kbd>
    </button>
  </footer>
</div>

<style>
  .game {
    height: 100%;
    display: grid;
    grid-template: minmax(0, 1fr) auto / 1fr 1fr;
    gap: 0.6rem 0.8rem;
    padding: 0 0.8rem 0.6rem;
  }
  .column {
    gap: 0.6rem;
    overflow-y: auto;
    position: relative;
  }
  /* An open question has first call on the keys. */
  .asking :global(kbd) {
    visibility: hidden;
  }
  .warning {
    flex: none;
    font-size: 1.8rem;
    font-weight: 700;
  }
  footer {
    grid-column: 1 / -1;
  }
  footer button {
    padding-block: 0.3rem;
  }
  .scoreboard {
    padding-top: 0.8rem;
    --sheet-scale: 1.9;
  }
  /* Out of sight but still running, so that the camera referees and the keys work. */
  .scoreboard :is(.camera, .controls) {
    display: none;
  }
</style>
