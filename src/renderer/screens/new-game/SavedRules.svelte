<script lang="ts">
  import { gameOf, type Setup } from '../../../core/game'
  import { LONGEST_NAME, nameKey, tidyName } from '../../../core/names'
  import { type KeptRules, MOST_SAVED_RULES } from '../../../protocol/settings'
  import { screensOf } from '../../games'
  import { app } from '../../lib/app.svelte'
  import { keptRules, setupOf } from '../../lib/our-rules'
  import Confirm from '../../parts/Confirm.svelte'

  let { setup = $bindable() }: { setup: Setup } = $props()
  let name = $state('')

  const saved = $derived(app.settings.savedRules.filter(({ game }) => game === setup.game))
  const isChosen = ({ lines }: KeptRules): boolean => lines.join() === keptRules(setup).lines.join()
  const chosen = $derived(saved.find(isChosen))
  const others = (called: string): KeptRules[] =>
    app.settings.savedRules.filter((kept) => kept.game !== setup.game || nameKey(kept.name) !== nameKey(called))

  async function save(): Promise<void> {
    const savedRules = [...others(name), keptRules(setup, tidyName(name))]
    const done = await app.ask(async (host) => {
      gameOf(setup).checkOptions?.(setup)
      if (savedRules.length > MOST_SAVED_RULES)
        throw new Error(`Up to ${MOST_SAVED_RULES} sets of rules can be saved. Forget one first.`)
      await host.changeSettings({ savedRules })
    })
    if (done) name = ''
  }

  function saveOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return
    event.preventDefault()
    if (tidyName(name)) void save()
  }
</script>

<div class="row" role="group" aria-label="Our rules">
  {#each saved as kept (kept.name)}
    <button type="button" aria-pressed={isChosen(kept)} onclick={() => (setup = setupOf(setup.game, kept))}>
      {kept.name}
    </button>
  {/each}
  <button type="button" onclick={() => (setup = screensOf(setup.game).usualSetup('single game'))}>
    Standard rules
  </button>
  {#if chosen}
    {const called = $derived(chosen.name)}
    <Confirm
      label="Forget"
      warning="The rules called {called} will be forgotten."
      onconfirm={() => app.change({ savedRules: others(called) })}
    />
  {/if}
</div>
<div class="row">
  <input
    class="grow"
    aria-label="Name for these rules"
    placeholder="A name for these rules"
    maxlength={LONGEST_NAME}
    bind:value={name}
    onkeydown={saveOnEnter}
  />
  <button type="button" disabled={!tidyName(name)} onclick={save}>Save these rules</button>
</div>
