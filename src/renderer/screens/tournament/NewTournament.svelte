<script lang="ts">
  import { GAME_TITLES, GAMES } from '../../../core/game'
  import { range } from '../../../util/lists'
  import { LONGEST_NAME } from '../../../core/names'
  import { MOST_ROUNDS } from '../../../core/tournament/seating'
  import type { Plan } from '../../../core/tournament/tournament'
  import { app } from '../../lib/app.svelte'
  import { usualSetup } from '../../lib/opening'
  import Choice from '../../parts/Choice.svelte'
  import DiceOptions from '../new-game/DiceOptions.svelte'
  import SquatOptions from '../new-game/SquatOptions.svelte'

  const plan = $state<Plan>({
    name: '',
    setup: usualSetup('greed', false),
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
  <Choice
    label="Game"
    options={GAMES.map((game) => [game, GAME_TITLES[game]])}
    value={plan.setup.game}
    onchange={(game) => (plan.setup = usualSetup(game, false))}
  />
  {#if plan.setup.game === 'diddly-squat'}
    <SquatOptions bind:setup={plan.setup} players={range(Math.min(plan.tableSize || 2, 6)).map(String)} />
  {:else}
    <DiceOptions bind:setup={plan.setup} />
  {/if}
</form>
