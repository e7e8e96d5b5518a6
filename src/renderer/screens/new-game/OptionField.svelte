<script lang="ts">
  import type { Setup } from '../../../core/game'
  import type { Option } from '../../../core/options'
  import { points } from '../../../util/words'
  import Choice from '../../parts/Choice.svelte'

  let {
    setup = $bindable(),
    option,
    label = option.label
  }: { setup: Setup; option: Option<Setup>; label?: string } = $props()
  const group = $props.id()
</script>

{#if option.kind === 'switch'}
  <label class="row">
    <input type="checkbox" bind:checked={() => option.get(setup), (on) => (setup = option.set(setup, on))} />
    {label}
  </label>
{:else if option.kind === 'number'}
  {const { min, max, step, usual, house } = $derived(option)}
  {const choose = (value: number) => (setup = option.set(setup, value))}
  <div class="row">
    <label class={['row', { grow: house }]}>
      <span class={{ grow: house }}>{label}</span>
      <input type="number" required {min} {max} {step} bind:value={() => option.get(setup), choose} />
    </label>
    {#if usual}
      <Choice
        label={usual.label}
        options={usual.values.map((value) => [value, points(value)])}
        value={option.get(setup)}
        onchange={choose}
      />
    {/if}
  </div>
{:else if option.choices.some(({ explanation }) => explanation)}
  {#each option.choices as choice (choice.value)}
    <label class="row">
      <input
        type="radio"
        name={group}
        checked={option.get(setup) === choice.value}
        onchange={() => (setup = option.set(setup, choice.value))}
      />
      <span><b>{choice.label}.</b> {choice.explanation}</span>
    </label>
  {/each}
{:else if option.choices.length > 1}
  <Choice
    {label}
    options={option.choices.map((choice) => [choice.value, choice.label])}
    value={option.get(setup)}
    onchange={(value) => (setup = option.set(setup, value))}
  />
{/if}
