<script lang="ts">
  import type { Round } from '../../../core/tournament/model'
  import { range } from '../../../util/lists'
  import Dialog from '../../parts/Dialog.svelte'
  import { changing } from './changing.svelte'

  const { player, round }: { player: string; round: Round } = $props()
  let open = $state(false)

  async function move(to: number | 'bye' | 'out'): Promise<void> {
    if (await changing.act({ type: 'move', player, to })) open = false
  }
</script>

<button class="bare" aria-label="Move {player}" onclick={() => (open = true)}>{player}</button>
{#if open}
  <Dialog title="Move {player}" onclose={() => (open = false)}>
    <div class="row">
      {#each range(round.tables.length + 1) as index (index)}
        <button onclick={() => move(index)}>
          {index < round.tables.length ? `Table ${index + 1}` : 'A new table'}
        </button>
      {/each}
    </div>
    <div class="row">
      <button onclick={() => move('bye')}>Give a bye</button>
      <button onclick={() => move('out')}>No-show: out of this round</button>
    </div>
  </Dialog>
{/if}

<style>
  .bare {
    padding: 0;
    text-align: left;
  }
</style>
