<script lang="ts">
  import type { Change } from '../../../core/log'
  import { faceName } from '../../../core/pieces'
  import { piecesIn } from '../../../games/greed/pieces'
  import { markDice, scoreRoll } from '../../../games/greed/score'
  import { type DiceMove, type DiceState, diceToThrow } from '../../../games/greed/state'
  import { range } from '../../../util/lists'
  import { corrections } from '../../lib/corrections.svelte'
  import Die from '../../parts/Die.svelte'

  const { play, position, doubtful }: { play?: Change; position: DiceState; doubtful: (number | undefined)[] } =
    $props()

  const moves = $derived((play?.moves ?? []) as DiceMove[])
  const dice = $derived(piecesIn(moves.slice(-1)))
  /** A play can hold a throw that the camera missed, before this one. */
  const first = $derived(piecesIn(moves).length - dice.length)
  const scoring = $derived(markDice(dice, scoreRoll(position.rules, dice).scoring))
  const count = $derived(dice.length || diceToThrow(position))
</script>

<div class="felt">
  <div
    class={['dice', { many: count > 3 }]}
    role="group"
    aria-label="The roll"
    style:--count={count}
    style:--half={Math.ceil(count / 2)}
  >
    {#each dice as face, at (at)}
      {const unsure = $derived(doubtful.includes(first + at))}
      <button
        class={['piece', { scores: scoring[at] }]}
        aria-label="{faceName(face)}{scoring[at] ? ', scores' : ''}{unsure ? ', doubtful' : ''}"
        onclick={() => (corrections.picking = play && { ...play, index: first + at })}
      >
        <Die {face} size="var(--die)" />
        <small>{unsure ? 'unsure' : scoring[at] ? 'scores' : '\u00a0'}</small>
      </button>
    {:else}
      {#each range(count) as at (at)}<span aria-hidden="true"><Die size="var(--die)" /></span>{/each}
    {/each}
  </div>
</div>

<style>
  .felt {
    flex: 1;
    min-height: 2.6rem;
    border-radius: 0.8rem;
    background: radial-gradient(#1d6647, #10402d);
    container-type: size;
  }
  .dice {
    --across: var(--count);
    --down: 1;
    --die: min(94cqw / var(--across) - 0.5rem, 74cqh / var(--down) - 0.3rem);
    --quiet: #ffffff55;
    height: 100%;
    display: grid;
    grid-template-columns: repeat(var(--across), auto);
    place-content: center;
    gap: 0.2rem;
  }
  @container (aspect-ratio < 2.3) {
    .many {
      --across: var(--half);
      --down: 2;
    }
  }
  small {
    font-size: max(0.65rem, var(--die) * 0.14);
    line-height: 1;
    color: #fff;
  }
  .scores small {
    color: var(--gold);
  }
  .scores :global(svg) {
    filter: drop-shadow(0 0 0.35rem var(--gold));
  }
</style>
