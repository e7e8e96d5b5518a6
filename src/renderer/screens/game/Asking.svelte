<script lang="ts">
  import { gameOf, type Move } from '../../../core/game'
  import type { GameView } from '../../../protocol/view'
  import { app } from '../../lib/app.svelte'
  import { corrections } from '../../lib/corrections.svelte'
  import { digitKey } from '../../lib/keys'
  import Crop from '../../parts/Crop.svelte'
  import PieceChoices from '../../parts/PieceChoices.svelte'

  const { game }: { game: GameView } = $props()
  const { notice, questions } = $derived(game)
  const { pieces } = $derived(gameOf(game.state))
  const question = $derived(questions.at(-1))
</script>

{#snippet options(choices: { label: string; moves: Move[] }[], keyed: boolean, choose: (moves: Move[]) => unknown)}
  {#each choices as { label, moves }, index (index)}
    {const key = $derived(keyed ? digitKey(index) : undefined)}
    <button aria-keyshortcuts={key} onclick={() => choose(moves)}>
      {label}
      {#if key}<kbd aria-hidden="true">{key}</kbd>{/if}
    </button>
  {/each}
{/snippet}

{#if notice}
  <section class="panel stack {notice.kind}" role={notice.kind === 'aside' ? 'status' : 'alert'}>
    <p>{notice.text}</p>
    <div class="row">
      {@render options(notice.options, notice.kind === 'question', (moves) => app.play(...moves))}
      <button aria-keyshortcuts="Escape" onclick={() => app.ask((host) => host.dismissNotice())}>
        Dismiss <kbd aria-hidden="true">Esc</kbd>
      </button>
    </div>
  </section>
{/if}
{#if question}
  {const { id, seq, piece, values, moves, photo, box } = $derived(question)}
  {const answer = (chosen: Move[]) => corrections.make([{ seq, moves: chosen }], { answers: id })}
  <section class="panel question asked" aria-label="Question" aria-live="assertive">
    {#if photo && box}<Crop {photo} {box} />{/if}
    <div class="stack grow">
      <p>
        {question.text}
        {#if question.seq !== game.recent.at(-1)?.seq}<small class="quiet">
            From earlier: {pieces.shownIn(moves).join(' ')}.
          </small>{/if}
        {#if questions.length > 1}<small class="quiet">{questions.length - 1} more to come.</small>{/if}
      </p>
      <div class="row">
        {#if piece !== undefined && values}
          <PieceChoices
            kind={pieces.kindIn(moves)}
            {values}
            size={2.7}
            onpick={(value) => answer(pieces.withPiece(moves, piece, value))}
          />
          {#if pieces.kindIn(moves) !== 'die'}<button
              onclick={() => (corrections.picking = { seq, moves, index: piece })}
            >
              Another
            </button>{/if}
        {/if}
        {@render options(question.others, !values, answer)}
      </div>
    </div>
  </section>
{/if}

<style>
  section {
    padding: 0.7rem 1rem;
    border-width: 2px;
    flex: none;
  }
  .stack {
    gap: 0.4rem;
  }
  p {
    font-size: 1.15rem;
    font-weight: 600;
  }
  .asked {
    display: flex;
    align-items: center;
    gap: 1rem;
  }
  .question {
    border-color: var(--accent);
  }
  .aside p {
    font-weight: 400;
  }
  .foul {
    border-color: var(--bad);
  }
</style>
