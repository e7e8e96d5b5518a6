<script lang="ts">
  import { untrack } from 'svelte'
  import { MOST_DICE_PLAYERS } from '../../../games/greed/rules'
  import { type Game, GAME_TITLES } from '../../../core/game'
  import { tidyName } from '../../../core/names'
  import { MOST_SQUAT_PLAYERS } from '../../../games/diddly-squat/rules'
  import { app } from '../../lib/app.svelte'
  import { startGame, usualSetup } from '../../lib/opening'
  import Toggle from '../../parts/Toggle.svelte'
  import DiceOptions from './DiceOptions.svelte'
  import PlayerList from './PlayerList.svelte'
  import SquatOptions from './SquatOptions.svelte'

  const { game }: { game: Game } = $props()

  let setup = $state(untrack(() => usualSetup(game, true)))
  let names = $state(app.settings.players.length ? [...app.settings.players] : ['', ''])
  const players = $derived(names.map((name, index) => tidyName(name) || `Player ${index + 1}`))

  function begin(event: SubmitEvent): void {
    event.preventDefault()
    void startGame({ ...$state.snapshot(setup), players })
  }
</script>

<form class="page stack" onsubmit={begin}>
  <div class="row">
    <h1 class="grow">New game of {GAME_TITLES[game]}</h1>
    <button class="primary large">Start the game</button>
  </div>
  <div class="columns">
    <section class="panel stack">
      <h2>Players, clockwise</h2>
      <PlayerList bind:names most={game === 'diddly-squat' ? MOST_SQUAT_PLAYERS : MOST_DICE_PLAYERS} />
    </section>
    <div class="stack">
      <section class="panel stack">
        <h2>Rules</h2>
        {#if setup.game === 'diddly-squat'}<SquatOptions bind:setup {players} />{:else}<DiceOptions bind:setup />{/if}
      </section>
      <section class="panel stack">
        <h2>Table</h2>
        <Toggle setting="cameraOn" label="Watch with the camera" hint="Without it, you tap in each roll." />
        {#if game === 'diddly-squat'}
          <p class="quiet">Place the seats and the pot under Camera, once the game has begun.</p>
        {:else}
          <Toggle setting="keptOutOfView" label="Kept dice may be taken out of view" />
        {/if}
      </section>
    </div>
  </div>
</form>
