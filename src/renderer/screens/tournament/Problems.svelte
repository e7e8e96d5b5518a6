<script lang="ts">
  import type { Action } from '../../../core/tournament/model'
  import type { Problem } from '../../../core/tournament/problems'
  import { openGame } from '../../lib/opening'

  /** With no `onfix`, the event has ended and nothing can be changed. */
  const { problems, onfix }: { problems: Problem[]; onfix?: (action: Action) => void } = $props()

  const MOST_SHOWN = 6
</script>

{#if problems.length}
  <section class="panel stack" aria-label="To settle" aria-live="polite">
    {#each problems.slice(0, MOST_SHOWN) as { text, fixes, key }, index (`${index} ${text}`)}
      <div class="row">
        <p class="grow"><b class="bad" aria-hidden="true">▲</b> {text}</p>
        {#if key !== undefined}<button onclick={() => openGame(key, 'timeline')}>Its rolls</button>{/if}
        {#each onfix ? fixes : [] as { label, action } (label)}
          <button onclick={() => onfix?.(action)}>{label}</button>
        {/each}
      </div>
    {/each}
    {#if problems.length > MOST_SHOWN}<p class="quiet">And {problems.length - MOST_SHOWN} more, after these.</p>{/if}
  </section>
{/if}

<style>
  section {
    border: 2px solid var(--bad);
    padding-block: 0.6rem;
  }
  p.grow {
    flex-basis: 20rem;
  }
</style>
