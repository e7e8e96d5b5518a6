<script lang="ts">
  import type { Setup } from '../../../core/game'
  import { HOUSE, houseRulesOf, mainOptionsOf, optionLines } from '../../../core/setup'
  import { screensOf } from '../../games'
  import { app } from '../../lib/app.svelte'
  import OptionField from './OptionField.svelte'

  let { setup = $bindable(), players }: { setup: Setup; players: string[] } = $props()

  const { SetupNote } = $derived(screensOf(setup.game))
  const houseRules = $derived(houseRulesOf(setup).filter((rule) => !rule.superseded || rule.get(setup)))
  const changed = $derived(optionLines(setup).filter((line) => line.startsWith(HOUSE)).length)

  /** A browser cannot point at a field that is folded away. */
  function unfold({ currentTarget, target }: Event & { currentTarget: HTMLDetailsElement }): void {
    const field = target as HTMLInputElement
    currentTarget.open = true
    app.tell(`${field.labels?.[0]?.textContent.trim()}: ${field.validationMessage}`)
  }
</script>

{#each mainOptionsOf(setup) as option (option.name)}<OptionField {option} bind:setup />{/each}
{#if houseRules.length > 1}
  <details oninvalidcapture={unfold}>
    <summary>
      House rules{#if changed}<b class="good">&nbsp;· {changed} changed</b>{/if}
    </summary>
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
