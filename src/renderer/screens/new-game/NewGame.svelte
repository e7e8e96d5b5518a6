<script lang="ts">
  import { untrack } from 'svelte'
  import { type GameName, gameNamed, titleOf } from '../../../core/game'
  import { tidyName } from '../../../core/names'
  import { screensOf } from '../../games'
  import { app } from '../../lib/app.svelte'
  import { startGame } from '../../lib/opening'
  import Toggle from '../../parts/Toggle.svelte'
  import Options from './Options.svelte'
  import PlayerList from './PlayerList.svelte'

  const { game }: { game: GameName } = $props()

  let setup = $state(untrack(() => screensOf(game).usualSetup('single game')))
  const { CameraOptions } = $derived(screensOf(game))
  let names = $state(app.settings.players.length ? [...app.settings.players] : ['', ''])
  const players = $derived(names.map((name, index) => tidyName(name) || `Player ${index + 1}`))

  function begin(event: SubmitEvent): void {
    event.preventDefault()
    void startGame({ ...$state.snapshot(setup), players })
  }
</script>

<form class="page stack" onsubmit={begin}>
  <div class="row">
    <h1 class="grow">New game of {titleOf(game)}</h1>
    <button class="primary large">Start the game</button>
  </div>
  <div class="columns">
    <section class="panel stack">
      <h2>Players, clockwise</h2>
      <PlayerList bind:names most={gameNamed(game).mostPlayers} />
    </section>
    <div class="stack">
      <section class="panel stack">
        <h2>Rules</h2>
        <Options bind:setup {players} />
      </section>
      <section class="panel stack">
        <h2>Table</h2>
        <Toggle setting="cameraOn" label="Watch with the camera" hint="Without it, you tap in each roll." />
        <CameraOptions />
      </section>
    </div>
  </div>
</form>
