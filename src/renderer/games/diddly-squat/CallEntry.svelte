<script lang="ts">
  import { LONGEST_CALL } from '../../../games/diddly-squat/call'
  import { range } from '../../../util/lists'
  import { app } from '../../lib/app.svelte'

  const { player, card }: { player: string; card: number } = $props()
  let typed = $state('')
  let input: HTMLInputElement

  const call = (text: string): Promise<boolean> => app.play({ type: 'call', player, text })
</script>

<b>{player}, what does your {card} make?</b>
<div class="row">
  {#each range(10) as result (result)}
    <button class="large grow" aria-keyshortcuts={String(result)} onclick={() => call(String(result))}>{result}</button>
  {/each}
</div>
<form
  class="row"
  onsubmit={(event) => {
    event.preventDefault()
    void call(typed)
  }}
>
  <button type="button" class="bare" aria-keyshortcuts="C" onclick={() => input.focus()}>
    Type <kbd aria-hidden="true">C</kbd>
  </button>
  <input
    bind:this={input}
    bind:value={typed}
    class="grow"
    aria-label="Equation or result"
    placeholder="A larger result, or the whole equation"
    required
    maxlength={LONGEST_CALL}
  />
  <button>Call</button>
</form>

<style>
  .large {
    padding-inline: 0;
  }
</style>
