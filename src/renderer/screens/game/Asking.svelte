<script lang="ts">
  import { gameOf, type Move } from '../../../core/game'
  import { familyOf } from '../../../core/pieces'
  import type { GameView } from '../../../protocol/view'
  import { app } from '../../lib/app.svelte'
  import { corrections } from '../../lib/corrections.svelte'
  import { digitKey } from '../../lib/keys'
  import Crop from '../../parts/Crop.svelte'
  import Piece from '../../parts/Piece.svelte'
  import PieceChoices from '../../parts/PieceChoices.svelte'

  interface Props {
    game: GameView
    inline?: boolean
    /** What is wrong with the camera, whose picture a question can cover. */
    warning?: string
  }

  /** More than this are every card that is left, and not the likeliest few. */
  const FEW_CHOICES = 6

  const { game, inline = app.onPhone, warning }: Props = $props()
  const { notice, questions } = $derived(game)
  const { pieces } = $derived(gameOf(game.state))
  const question = $derived(questions.at(-1))
  const earlier = $derived(question?.seq !== game.recent.at(-1)?.seq)
  let putAside = $state<string>()
  // Once the table has played on, the score matters more than the question.
  const filling = $derived(!inline && !earlier && putAside !== question?.id && !notice?.options.length)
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
  <section class={['panel question asked', { filling }]} aria-label="Question" aria-live="assertive">
    {#if photo && (box || filling)}<Crop {photo} {box} />{/if}
    <div class="stack grow">
      <p>
        {question.text}
        {#if questions.length > 1}<small class="quiet">{questions.length - 1} more to come.</small>{/if}
      </p>
      {#if filling && warning}<strong class="bad warning" role="alert">{warning}</strong>{/if}
      {#if earlier || filling}
        <div class="row taken">
          <small class="quiet">{earlier ? 'From earlier' : 'Taken for now as'}:</small>
          {#each pieces.shownIn(moves) as value, index (index)}
            <span class={{ meant: index === piece }}>
              <Piece kind={pieces.kindIn(moves)} {value} size={filling ? 2.6 : 1.5} />
            </span>
          {/each}
        </div>
      {/if}
      <div class="row answers">
        {#if piece !== undefined && values}
          <PieceChoices
            kind={pieces.kindIn(moves)}
            {values}
            size={(filling ? 6 : 2.7) * (values.length > FEW_CHOICES ? 0.65 : 1)}
            onpick={(value) => answer(pieces.withPiece(moves, piece, value))}
          />
          {#if pieces.kindIn(moves) !== 'die' && values.length <= FEW_CHOICES}<button
              onclick={() => (corrections.picking = { seq, moves, index: piece })}
            >
              Another
            </button>{/if}
        {/if}
        {@render options(question.others, !values, answer)}
      </div>
      {#if filling}
        <div class="row">
          <button aria-keyshortcuts="Escape" onclick={() => (putAside = id)}>
            Answer later <kbd aria-hidden="true">Esc</kbd>
          </button>
        </div>
      {/if}
      {#if game.hardToRead && piece !== undefined && !inline}
        <div class="row">
          <small class="quiet">These pieces are hard to read.</small>
          <button onclick={() => app.go({ name: 'teach', family: familyOf(pieces.set, pieces.kindIn(moves)) })}>
            Teach it my set
          </button>
        </div>
      {/if}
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
  .taken {
    gap: 0.25rem;
  }
  .meant {
    border-radius: 0.4rem;
    outline: 3px dashed var(--accent);
  }
  /* Over both columns of the game. The footer stays, for Undo. */
  .filling {
    --crop-size: min(38vw, 66vh);
    position: absolute;
    inset: 0;
    z-index: 5;
    gap: 3vw;
    padding: 2vh 3vw;
    border-width: 4px;
    overflow-y: auto;
  }
  .filling .stack {
    gap: 2.5vh;
    margin-block: auto;
  }
  .filling p {
    font-size: min(3.4vw, 6.5vh);
    line-height: 1.15;
  }
  .filling p small {
    font-size: 1.2rem;
  }
  .warning {
    font-size: 1.5rem;
  }
  .filling .answers > button {
    font-size: 1.5rem;
    text-align: left;
  }
</style>
