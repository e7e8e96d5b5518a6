<script lang="ts">
  import type { Setup } from '../../../core/game'
  import { houseRulesOf, mainOptionsOf } from '../../../core/setup'
  import { screensOf } from '../../games'
  import OptionField from './OptionField.svelte'

  let { setup = $bindable(), players }: { setup: Setup; players: string[] } = $props()

  const { SetupNote } = $derived(screensOf(setup.game))
  const houseRules = $derived(houseRulesOf(setup))
</script>

{#each mainOptionsOf(setup) as option (option.name)}<OptionField {option} bind:setup />{/each}
{#if houseRules.length > 1}
  <details>
    <summary>House rules</summary>
    <div class="stack">
      {#each houseRules as option (option.name)}<OptionField {option} bind:setup />{/each}
    </div>
  </details>
{:else if houseRules[0]}
  <OptionField option={houseRules[0]} label="House rule: {houseRules[0].label}" bind:setup />
{/if}
{#if SetupNote}<SetupNote setup={{ ...setup, players }} />{/if}

<style>
  details .stack {
    margin-top: 0.5rem;
    gap: 0.3rem;
  }
</style>
