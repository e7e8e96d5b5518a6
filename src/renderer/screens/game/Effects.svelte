<script lang="ts">
  import { winnersInWords } from '../../../core/describe'
  import type { Effects } from '../../../core/ruling'
  import { points } from '../../../util/words'

  const { effects, winners }: { effects: Effects; winners: string[] } = $props()
</script>

<ul>
  {#each effects.scores.filter(([, before, after]) => before !== after) as [name, before, after] (name)}
    <li><b>{name}: {points(before)} becomes {points(after)}</b></li>
  {:else}
    <li>No recorded score changes.</li>
  {/each}
  {#if effects.winners.join() !== winners.join()}
    <li><b>{effects.winners.length ? winnersInWords(effects.winners) : 'The game is no longer over'}</b></li>
  {/if}
  {#each effects.consequences as consequence, index (index)}<li>{consequence}</li>{/each}
</ul>
