<script lang="ts">
  import type { Setup } from '../../../core/game'
  import type { Mark } from '../../../protocol/view'
  import { screensOf } from '../../games'
  import { pieceName } from '../../lib/marks'
  import Piece from '../../parts/Piece.svelte'

  const {
    marks,
    setup,
    mayBeMissed,
    onpick
  }: { marks: Mark[]; setup: Setup; mayBeMissed: boolean; onpick: (mark: Mark) => void } = $props()

  const { value, heading, scoring, lines } = $derived(screensOf(setup.game).verdict(marks, setup))
  const doubtful = $derived(marks.some(({ sure, kind }) => !sure && kind !== 'chip'))
</script>

<section class="panel stack" aria-label="Verdict">
  {#if value}
    <output aria-label="Value of the roll" class={{ bust: value.bust }}>
      {value.text}{doubtful ? '?' : value.bust ? '!' : ''}
    </output>
  {:else if !marks.length}
    <h2>No pieces in view</h2>
  {:else if heading}
    <h2>{heading}</h2>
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
  .pieces {
    justify-content: center;
    gap: 0.2rem;
  }
</style>
