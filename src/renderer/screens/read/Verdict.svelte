<script lang="ts">
  import type { Setup } from '../../../core/game'
  import type { Mark } from '../../../protocol/view'
  import { screensOf } from '../../games'
  import { pieceName } from '../../lib/marks'
  import Piece from '../../parts/Piece.svelte'

  interface Props {
    marks: Mark[]
    setup: Setup
    mayBeMissed: boolean
    /** The boxes of dice that were kept from an earlier throw, which are `idle` among the marks. */
    leftOut: string[]
    onpick: (mark: Mark) => void
  }
  let { marks, setup, mayBeMissed, leftOut = $bindable(), onpick }: Props = $props()

  const counted = $derived(marks.filter(({ idle }) => !idle))
  const { value, heading, scoring, lines } = $derived(screensOf(setup.game).verdict(counted, setup))
  const toggle = ({ box, idle }: Mark): void =>
    void (leftOut = idle ? leftOut.filter((one) => one !== box.join()) : [...leftOut, box.join()])
  const doubtful = $derived(counted.some(({ sure, kind }) => !sure && kind !== 'chip'))
</script>

<section class="panel stack" aria-label="Verdict">
  {#if value}
    <output aria-label="Value of the roll" class={{ bust: value.bust }}>
      {value.text}{doubtful ? '?' : value.bust ? '!' : ''}
    </output>
  {:else if !marks.length}
    <h2>{mayBeMissed ? 'No piece was recognised' : 'No pieces in view'}</h2>
  {:else if heading}
    <h2>{heading}</h2>
  {/if}
  <div class="row pieces" role="group" aria-label="Pieces read">
    {#each marks as mark, index (index)}
      {const scores = $derived(scoring[counted.indexOf(mark)])}
      {#if mark.kind !== 'chip'}
        <button
          class={['piece', { idle: mark.idle }]}
          aria-label="{pieceName(mark)}{scores ? ', scores' : ''}{mark.sure ? '' : ', doubtful'}"
          onclick={() => onpick(mark)}
        >
          <Piece kind={mark.kind} value={mark.value} size={3.7} />
          <small class={{ bad: !mark.sure, good: mark.sure }}>
            {!mark.sure ? 'unsure' : scores ? 'scores' : '\u00a0'}
          </small>
        </button>
      {/if}
    {/each}
  </div>
  {#if marks.length > 1 && marks.every(({ kind }) => kind === 'die')}
    <div class="row pieces" role="group" aria-label="Dice kept from an earlier throw">
      {#each marks as mark, index (index)}
        <button
          class="kept"
          aria-label="Leave out {pieceName(mark)}, die {index + 1}"
          aria-pressed={mark.idle}
          onclick={() => toggle(mark)}
        >
          {mark.idle ? 'Left out' : 'Kept?'}
        </button>
      {/each}
    </div>
  {/if}
  {#each marks.length ? lines : [] as line, index (index)}<p>{line}</p>{/each}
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
  .idle {
    opacity: 0.35;
  }
  .kept {
    width: calc(3.9rem + 2px);
    padding: 0.3rem 0;
    font-size: 0.8rem;
  }
  .pieces {
    justify-content: center;
    gap: 0.2rem;
  }
</style>
