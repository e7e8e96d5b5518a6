<script lang="ts">
  import { untrack } from 'svelte'
  import { piecesOf } from '../../../core/game'
  import { DEFAULT_SETTINGS } from '../../../protocol/settings'
  import type { GameView, Looking, Mark } from '../../../protocol/view'
  import LiveView from '../../camera/LiveView.svelte'
  import { type Trouble, TROUBLES } from '../../camera/troubles'
  import { screensOf } from '../../games'
  import { app } from '../../lib/app.svelte'
  import { corrections } from '../../lib/corrections.svelte'
  import { announce, warn } from './announcing.svelte'
  import Asking from './Asking.svelte'
  import { keepAwake } from './awake'
  import { fillScreen } from './full-screen'
  import ReviewTable from './ReviewTable.svelte'
  import Winner from './Winner.svelte'

  const { game }: { game: GameView } = $props()
  const position = $derived(game.state)
  const screens = $derived(screensOf(position.game))
  const pieces = $derived(piecesOf(position.game))
  const over = $derived(position.phase === 'over')
  const zones = $derived(game.demo ? DEFAULT_SETTINGS : app.settings)
  const watching = $derived(game.demo || (app.settings.cameraOn && !over))
  const asking = $derived(game.questions.length > 0 || game.notice?.kind === 'question')
  const offersAnswers = $derived(game.questions.length > 0 || (asking && Boolean(game.notice?.options.length)))
  const playOf = ({ piece }: Mark): GameView['recent'][number] | undefined =>
    game.recent.find(({ seq }) => seq === piece?.seq)

  function pick(mark: Mark): void {
    const play = playOf(mark)
    if (play && mark.piece) corrections.picking = { ...play, index: mark.piece.index }
  }

  let trouble = $state<Trouble>()
  const warning = $derived(watching && trouble ? `${TROUBLES[trouble][0]}. Nothing is being scored.` : undefined)

  const learning = $derived(app.settings.cameraOn && !game.demo && !app.settings.gesturesKnown.includes(pieces))
  const tip = $derived(learning && watching && !trouble ? screens.gesture(position) : undefined)
  const knowGestures = (): Promise<boolean> => app.change({ gesturesKnown: [...app.settings.gesturesKnown, pieces] })
  const learnt = $derived(learning && over && !game.reopened)
  $effect(() => void (learnt && untrack(knowGestures)))

  const ending = $derived(over ? game.fingerprint : undefined)
  let looking = $derived<Looking | undefined>((void ending, undefined))
  $effect(() => void (ending && app.load(async (host) => (looking = await host.lookBack()))))

  announce(
    () => game,
    () => tip
  )
  $effect(() => warn(warning))
  $effect(() => (over ? undefined : keepAwake()))
  $effect(() => (app.scoreboard ? fillScreen() : undefined))
</script>

<div class={['game', { scoreboard: app.scoreboard }]} data-step={game.news.count}>
  <div class="table">
    <div class="stack column">
      {#if over}<Winner {game} {looking} />{/if}
      {#if !over || screens.endsOnLastTurn}<screens.Turn {game} {position} />{/if}
      {#if warning && app.scoreboard}<p class="panel bad warning" role="alert">{warning}</p>{/if}
      <Asking {game} {warning} />
      {#if !over && !game.demo}
        <div class={['controls', { outranked: offersAnswers }]}>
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
            {pieces}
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
      {#if game.learnt}
        <p class="panel tip good" role="status">{game.learnt}</p>
      {:else if tip}
        <aside class="panel row tip" aria-label="How to play with the camera">
          <p class="grow">{tip}</p>
          <button onclick={knowGestures}>No more tips</button>
        </aside>
      {/if}
      <screens.Scores {position} />
      {#if looking?.review?.rows.length}<ReviewTable review={looking.review} />{/if}
    </div>
  </div>

  <footer class="row">
    <button aria-keyshortcuts="U Control+Z" disabled={!game.canUndo} onclick={() => corrections.undo()}>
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
    {#if screens.FooterButtons && !game.demo}<screens.FooterButtons {game} {position} />{/if}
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
    grid-template-rows: minmax(0, 1fr) auto;
    gap: 0.6rem;
    padding: 0 0.8rem 0.6rem;
  }
  .table {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / 1fr 1fr;
    gap: 0.8rem;
  }
  .column {
    gap: 0.6rem;
    overflow-y: auto;
  }
  /* A question's answers have first call on the keys. */
  .outranked :global(kbd) {
    visibility: hidden;
  }
  .warning {
    flex: none;
    font-size: 1.8rem;
    font-weight: 700;
  }
  .tip {
    flex: none;
    padding: 0.3rem 0.8rem;
  }
  .tip p {
    font-size: min(1rem, 2.4vh);
  }
  .tip button,
  footer > :global(button) {
    padding-block: 0.3rem;
  }
  .scoreboard {
    padding-top: 0.8rem;
  }
  .scoreboard .table {
    grid-template-columns: 11fr 9fr;
  }
  /* Out of sight but still running, so that the camera referees and the keys work. A dialog of theirs still shows. */
  .scoreboard :is(.camera, .controls:not(:has(:global(dialog)))) {
    display: none;
  }
  @media (max-width: 900px) {
    footer :global(kbd) {
      display: none;
    }
  }
</style>
