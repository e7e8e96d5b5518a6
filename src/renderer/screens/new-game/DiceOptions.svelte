<script lang="ts">
  import type { DiceSetup } from '../../../games/greed/rules'
  import { HIGHEST_TARGET, MOST_POINTS, POINT_STEP, RULE_SETS, ruleSet } from '../../../games/greed/rule-sets'
  import { points } from '../../../util/words'
  import Choice from '../../parts/Choice.svelte'

  let { setup = $bindable() }: { setup: DiceSetup } = $props()

  const sets = $derived(RULE_SETS.filter(({ game }) => game === setup.game))
  const targets = $derived(setup.game === 'greed' ? [3000, 5000] : [5000, 10_000])
  const amount = { type: 'number', required: true, min: 0, max: MOST_POINTS, step: POINT_STEP }
</script>

{#if sets.length > 1}
  <Choice
    label="Rule set"
    options={sets.map(({ name }) => [name, name === 'minimal' ? 'Minimal: 1s, 5s and triples' : 'PlayMonster scoring'])}
    value={setup.rules.name}
    onchange={(name) => (setup.rules = { ...structuredClone(ruleSet(setup.game, name)), target: setup.rules.target })}
  />
{/if}
<div class="row">
  <label class="row">
    Play to <input type="number" required min="1" max={HIGHEST_TARGET} bind:value={setup.rules.target} />
  </label>
  <Choice
    label="Usual targets"
    options={targets.map((target) => [target, points(target)])}
    value={setup.rules.target}
    onchange={(target) => (setup.rules.target = target)}
  />
</div>
<label class="row"><input type="checkbox" bind:checked={setup.rollOff} /> Roll off to see who starts</label>
<details>
  <summary>House rules</summary>
  <div class="stack">
    <label class="row">
      <span class="grow">Needed for a first score</span><input {...amount} bind:value={setup.rules.opening} />
    </label>
    <label class="row">
      <input type="checkbox" bind:checked={setup.rules.openingEveryTurn} /> Needed on every turn
    </label>
    <label class="row">
      <input type="checkbox" bind:checked={setup.rules.mustRollOn} /> When all six score, they must be thrown again
    </label>
    {#each setup.rules.combinations as combination (combination.id)}
      <label class="row">
        <span class="grow">{combination.name}</span><input {...amount} bind:value={combination.points} />
      </label>
    {/each}
  </div>
</details>

<style>
  details .stack {
    margin-top: 0.5rem;
    gap: 0.3rem;
  }
</style>
