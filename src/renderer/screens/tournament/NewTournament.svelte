<script lang="ts">
  import { ALL_GAMES } from '../../../core/game'
  import { LONGEST_NAME } from '../../../core/names'
  import type { Plan } from '../../../core/tournament/model'
  import { MOST_ROUNDS } from '../../../core/tournament/seating'
  import { range } from '../../../util/lists'
  import { screensOf } from '../../games'
  import { app } from '../../lib/app.svelte'
  import Choice from '../../parts/Choice.svelte'
  import GameChoice from '../../parts/GameChoice.svelte'
  import Options from '../new-game/Options.svelte'

  const plan = $state<Plan>({
    name: '',
    setup: screensOf(ALL_GAMES[0].name).usualSetup('tournament'),
    format: 'swiss',
    tableSize: 4,
    rounds: 3,
    finalTable: false,
    minutes: 0
  })

  function create(event: SubmitEvent): void {
    event.preventDefault()
    void app.ask((host) => host.createEvent({ ...$state.snapshot(plan), minutes: plan.minutes ?? 0 }))
  }
</script>

<form class="panel stack" onsubmit={create}>
  <h2>Direct an event</h2>
  <div class="row">
    <input
      class="grow"
      aria-label="Name of the event"
      placeholder="Name of the event"
      required
      pattern=".*\S.*"
      maxlength={LONGEST_NAME}
      bind:value={plan.name}
    />
    <button class="primary">Create the event</button>
  </div>
  <Choice
    label="Format"
    options={[
      ['swiss', 'Swiss'],
      ['round-robin', 'Round robin'],
      ['knockout', 'Knockout']
    ]}
    value={plan.format}
    onchange={(format) => (plan.format = format)}
  />
  <div class="row">
    <label class="row">
      Seats at a table <input type="number" required min="2" max="6" bind:value={plan.tableSize} />
    </label>
    {#if plan.format !== 'knockout'}
      <label class="row">
        Rounds <input type="number" required min="1" max={MOST_ROUNDS} bind:value={plan.rounds} />
      </label>
      <label class="row"><input type="checkbox" bind:checked={plan.finalTable} /> Then a final table</label>
    {/if}
  </div>
  <label class="row">
    Minutes a round <input type="number" min="0" max="600" bind:value={plan.minutes} />
    <span class="quiet">0 for no clock</span>
  </label>
  <GameChoice value={plan.setup.game} onchange={(game) => (plan.setup = screensOf(game).usualSetup('tournament'))} />
  <Options bind:setup={plan.setup} players={range(Math.min(plan.tableSize || 2, 6)).map(String)} />
</form>
