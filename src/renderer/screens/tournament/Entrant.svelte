<script lang="ts">
  import { LONGEST_NAME, tidyName } from '../../../core/names'
  import Dialog from '../../parts/Dialog.svelte'
  import { changing } from './changing.svelte'

  const { name, withdrawn, hasPlayed }: { name: string; withdrawn: boolean; hasPlayed: boolean } = $props()
  let spelling = $state<string>()

  async function rename(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (await changing.act({ type: 'rename', player: name, name: tidyName(spelling ?? '') })) spelling = undefined
  }
</script>

<tr>
  <th scope="row" class={{ quiet: withdrawn }}>{name}</th>
  <td class="number">
    <button aria-label="Edit {name}" onclick={() => (spelling = name)}>Edit</button>
    <button
      aria-label="{name} {withdrawn ? 'returns' : 'withdraws'}"
      onclick={() => changing.act({ type: withdrawn ? 'return' : 'withdraw', player: name })}
    >
      {withdrawn ? 'Return' : 'Withdraw'}
    </button>
  </td>
  {#if spelling !== undefined}
    <td>
      <Dialog title="Edit {name}" onclose={() => (spelling = undefined)}>
        <form class="row" onsubmit={rename}>
          <input class="grow" aria-label="Name" required maxlength={LONGEST_NAME} bind:value={spelling} />
          <button class="primary">Rename</button>
        </form>
        {#if hasPlayed}
          <p class="quiet">A game that has been dealt keeps the old spelling. The standings take the new one.</p>
        {:else}
          <button onclick={() => changing.act({ type: 'remove', player: name })}>Remove from the event</button>
        {/if}
      </Dialog>
    </td>
  {/if}
</tr>

<style>
  .number button {
    padding-block: 0;
    overflow-wrap: normal;
  }
</style>
