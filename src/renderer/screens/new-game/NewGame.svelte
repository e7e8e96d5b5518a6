<script lang="ts">
  import { untrack } from 'svelte'
  import { type GameName, gameNamed, piecesOf, titleOf } from '../../../core/game'
  import { tidyName } from '../../../core/names'
  import { Film, films } from '../../camera/film.svelte'
  import { screensOf } from '../../games'
  import { app } from '../../lib/app.svelte'
  import { beginGame, gameOrSetUp } from '../../lib/opening'
  import { lastSetup, withLastRules } from '../../lib/our-rules'
  import GameChoice from '../../parts/GameChoice.svelte'
  import Toggle from '../../parts/Toggle.svelte'
  import Options from './Options.svelte'
  import PlayerList, { type Seat } from './PlayerList.svelte'
  import SavedRules from './SavedRules.svelte'

  /** With a `video`, the game is the one played in it. */
  const { game, video }: { game: GameName; video?: File } = $props()

  let setup = $state(untrack(() => rulesFor(game)))
  const { CameraOptions } = $derived(screensOf(setup.game))
  const { mostPlayers, typedPoints } = $derived(gameNamed(setup.game))
  let seats = $state<Seat[]>((app.settings.players.length ? app.settings.players : ['', '']).map((name) => ({ name })))
  const players = $derived(seats.map(({ name }, index) => tidyName(name) || `Player ${index + 1}`))

  function rulesFor(name: GameName): ReturnType<typeof lastSetup> {
    return video ? screensOf(name).forVideo(lastSetup(name)) : lastSetup(name)
  }

  async function begin(): Promise<void> {
    const chosen = { ...$state.snapshot(setup), players }
    const starts = players.flatMap(
      (name, index) => (seats[index]?.start && typedPoints?.adjust(name, seats[index].start)) || []
    )
    const film = video && (await Film.open(video))
    await beginGame(chosen, starts)
    if (!film) {
      app.go(gameOrSetUp())
      return app.host.changeSettings({ lastRules: withLastRules(chosen) })
    }
    films.latest = film
    app.go({ name: 'timeline' })
    if (app.view.game) void film.referee(app.view.game.key, piecesOf(chosen.game))
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    void app.ask(begin)
  }
</script>

<form class="page stack" onsubmit={submit}>
  <div class="row">
    <h1 class="grow">{video ? `Referee ${video.name}` : `New game of ${titleOf(game)}`}</h1>
    <button class="primary large">{video ? 'Referee the video' : 'Start the game'}</button>
  </div>
  {#if video}
    <GameChoice value={setup.game} onchange={(one) => (setup = rulesFor(one))} />
    <p class="quiet">List first whoever throws first in the video. If it begins in mid-game, give the scores so far.</p>
  {/if}
  <div class="columns">
    <section class="panel stack">
      <h2>Players, clockwise</h2>
      <PlayerList bind:seats most={mostPlayers} mayHaveStarts={Boolean(typedPoints)} />
    </section>
    <div class="stack">
      <section class="panel stack">
        <h2>Rules</h2>
        <Options bind:setup {players} />
        <SavedRules bind:setup />
      </section>
      {#if !video}
        <section class="panel stack">
          <h2>Table</h2>
          <Toggle setting="cameraOn" label="Watch with the camera" hint="Without it, you tap in each roll." />
          <CameraOptions />
        </section>
      {/if}
    </div>
  </div>
</form>
