<script lang="ts">
  import { potInWords } from '../../../games/diddly-squat/describe'
  import type { Result } from '../../../games/diddly-squat/rules'
  import { listed } from '../../../util/words'
  import Card from '../../parts/Card.svelte'

  /** After the `final` round, the headline is the game's winner. */
  const { result, final, oncard }: { result: Result; final: boolean; oncard: (player: string) => void } = $props()
  const headline = $derived(`${result.shown.length ? '' : 'All passed. '}${potInWords(result)}`)
  const roomy = $derived(result.shown.length <= 3)
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard) -->
<section class={{ roomy }} aria-label="Showdown" tabindex="0">
  <svelte:element this={final ? 'h2' : 'h1'} style:--letters={headline.length}>{headline}</svelte:element>
  <p class="quiet">
    Table {result.table.join(' and ')}, die {result.throws.at(-1)}{result.resigned.length
      ? `. Out of chips: ${listed(result.resigned)}`
      : ''}
  </p>
  {#each result.shown as { player, card, scored, best } (player)}
    <div class={['hand', { won: result.winners.includes(player) }]}>
      <button class="piece" aria-label="{player}'s {card}: correct it" onclick={() => oncard(player)}>
        <Card colour="blue" number={card} size="1.7em" />
      </button>
      <b class="who">{result.winners.includes(player) ? '★ ' : ''}{player}</b>
      <span>
        {#if scored.distance === best.distance}
          {scored.equation ?? best.equation}
        {:else}
          {scored.equation ?? 'called'} <span class="quiet">(best: {best.equation} makes {best.distance})</span>
        {/if}
      </span>
      <b class="number made">{scored.distance}</b>
    </div>
  {/each}
</section>

<style>
  section {
    flex: 1 1 0;
    min-height: 0;
    overflow-y: auto;
  }
  h1 {
    font-size: clamp(1.3em, 170cqw / var(--letters), 2.8em);
    color: var(--accent);
  }
  .hand {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    overflow-wrap: anywhere;
  }
  .roomy .hand {
    font-size: 1.2em;
  }
  .who {
    flex: 1 0 30%;
  }
  .won b {
    color: var(--accent);
  }
  .made {
    font-size: 1.4em;
    min-width: 2rem;
    flex: none;
  }
</style>
