<script lang="ts">
  import type { Mark } from '../../../protocol/view'
  import { bustName, lineInWords } from '../../../core/describe'
  import { ALL_DICE, type Face } from '../../../games/greed/faces'
  import type { RuleSet } from '../../../games/greed/rule-sets'
  import { markDice, scoreRoll } from '../../../games/greed/score'
  import { sum } from '../../../util/lists'
  import { solve } from '../../../games/diddly-squat/solve'
  import { counted, diceCount, points } from '../../../util/words'
  import { pieceName } from '../../lib/marks'
  import Piece from '../../parts/Piece.svelte'

  /** With no rules, the game is Diddly-Squat. */
  const {
    marks,
    rules,
    mayBeMissed,
    onpick
  }: { marks: Mark[]; rules?: RuleSet; mayBeMissed: boolean; onpick: (mark: Mark) => void } = $props()

  const values = (kind: Mark['kind']): string[] => marks.filter((mark) => mark.kind === kind).map(({ value }) => value)
  const dice = $derived(values('die') as Face[])
  const value = $derived(rules && dice.length && dice.length <= ALL_DICE ? scoreRoll(rules, dice) : undefined)
  const scoring = $derived(markDice(dice, value?.scoring ?? []))
  const doubtful = $derived(marks.some(({ sure, kind }) => !sure && kind !== 'chip'))
  const [table, hands, chips] = $derived([
    values('yellow').map(Number),
    values('blue').map(Number),
    sum(values('chip').map(Number))
  ])
</script>

<section class="panel stack" aria-label="Verdict">
  {#if value}
    <output aria-label="Value of the roll" class={{ bust: value.bust }}>
      {value.bust ? bustName(rules!.game) : points(value.points)}{doubtful ? '?' : value.bust ? '!' : ''}
    </output>
  {:else if !marks.length}
    <h2>No pieces in view</h2>
  {:else if rules}
    <h2>{diceCount(dice.length)}: too many to score as one roll</h2>
  {/if}
  <div class="row pieces" role="group" aria-label="Pieces read">
    {#each marks as mark, index (index)}
      {#if mark.kind !== 'chip'}
        <button
          class="piece"
          aria-label="{pieceName(mark)}{scoring[index] ? ', scores' : ''}{mark.sure ? '' : ', doubtful'}"
          onclick={() => onpick(mark)}
        >
          <Piece kind={mark.kind} value={mark.value} size={3.7} />
          <small class={{ bad: !mark.sure, good: mark.sure }}>
            {!mark.sure ? 'unsure' : scoring[index] ? 'scores' : '\u00a0'}
          </small>
        </button>
      {/if}
    {/each}
  </div>
  {#each value?.lines ?? [] as line, index (index)}<p>{lineInWords(line)}</p>{/each}
  {#if !rules && marks.length}
    {#if table.length !== 2 || dice.length !== 1}
      <p class="quiet">With two yellow cards and one die in view, each blue card's best equation is shown.</p>
    {:else if table.includes(Number(dice[0]))}
      <h2>Roll again: the die equals a table-card</h2>
    {:else}
      {#each hands as hand, index (index)}
        {const best = $derived(solve({ table, die: Number(dice[0]), fractions: false }, [hand]))}
        <p><b>{hand}</b> makes <b>{best.distance.toFraction()}</b> with {best.equation}</p>
      {/each}
    {/if}
    <p>{marks.some(({ kind, sure }) => kind === 'chip' && !sure) ? 'About ' : ''}{counted(chips, 'chip')} in view</p>
  {/if}
  {#if doubtful}
    <p class="bad">Tap each unsure piece to say what it is.</p>
  {:else if mayBeMissed}
    <p class="bad">A piece may have been missed. Count them against the picture.</p>
  {/if}
</section>

<style>
  output {
    font-size: 4.5rem;
    font-weight: 800;
    line-height: 1.15;
    text-align: center;
    color: var(--accent);
    border-radius: 0.8rem;
  }
  .bust {
    font-size: 3.6rem;
    color: #fff;
    background: var(--bust);
  }
  .pieces {
    justify-content: center;
    gap: 0.2rem;
  }
</style>
