<script lang="ts">
  import { typedPlay } from '../../../core/describe'
  import { gameOf, type Move } from '../../../core/game'
  import type { Choice } from '../../../core/game-module'
  import type { Change } from '../../../core/log'
  import { gap } from '../../../protocol/geometry'
  import type { Reading } from '../../../protocol/reading'
  import type { GameView, TimelineEntry } from '../../../protocol/view'
  import { app } from '../../lib/app.svelte'
  import { corrections } from '../../lib/corrections.svelte'
  import { save } from '../../lib/files'
  import { pieceName } from '../../lib/marks'
  import { storedPhoto } from '../../lib/picture.svelte'
  import Piece from '../../parts/Piece.svelte'
  import Asking from '../game/Asking.svelte'
  import PhotoViewer from './PhotoViewer.svelte'

  const { game, entry, among }: { game: GameView; entry: TimelineEntry; among: Change[] } = $props()

  const { pieces } = $derived(gameOf(game.state))
  const exhibits = $derived([entry, ...entry.corrections].flatMap(({ evidence }) => evidence ?? []))
  let exhibit = $derived(exhibits.length - 1)
  const evidence = $derived(exhibits[exhibit])
  const photo = storedPhoto(() => evidence?.photo)
  let again = $derived<Reading | undefined>((void evidence, undefined))
  const stands = $derived(entry.status === 'stands')
  const moves = $derived(stands ? entry.moves : entry.first)
  const kind = $derived(pieces.kindIn(moves))
  const typed = (some: Move[]): string => typedPlay(gameOf(game.state), some)

  /** In widths of a piece. A second look draws its box a little differently. */
  const SAME_PIECE = 0.3

  /** What a reading made of the piece at this place of the play. */
  function readAs(
    reading: Reading | undefined,
    index: number
  ): { value: string; confidence: number; sure: boolean } | undefined {
    const box = evidence?.boxes[index]
    const read =
      kind === 'die'
        ? reading?.dice.map((die) => ({ ...die, value: die.face }))
        : reading?.cards.map((card) => ({ ...card, value: String(card.number) }))
    return read?.find((piece) => box && gap(piece.box, box) < SAME_PIECE)
  }
  const second = $derived(pieces.shownIn(moves).map((_, index) => readAs(again, index)))
  const proposed = $derived(
    second.reduce((so, read, index) => (read ? pieces.withPiece(so, index, read.value) : so), moves)
  )

  let choices = $state.raw<Choice<Move>[]>([])
  $effect(
    () =>
      void app.host.otherChoices(entry.seq).then(
        (others) => (choices = others),
        () => (choices = [])
      )
  )
  const questions = $derived(game.questions.filter(({ seq }) => seq === entry.seq))

  const lookAgain = (jpeg: Uint8Array): Promise<boolean> =>
    app.ask(async (host) => (again = (await host.readPhoto(jpeg, pieces.set)).reading))
  const rule = (next: Move[]): Promise<boolean> => corrections.make([{ seq: entry.seq, moves: next }], { formal: true })
</script>

<section class={['panel detail', { pictured: evidence && photo.jpeg !== null }]} aria-label="This step">
  {#if evidence && photo.jpeg}
    <div class="stack">
      <PhotoViewer seq={entry.seq} {evidence} jpeg={photo.jpeg} reading={again ?? evidence.reading} />
      {#if exhibits.length > 1}
        <button onclick={() => (exhibit = (exhibit + 1) % exhibits.length)}>
          Photo {exhibit + 1} of {exhibits.length}: show the next
        </button>
      {/if}
    </div>
  {/if}
  <div class="stack">
    <div>
      <h2>{entry.accounts.map(({ headline }) => headline).join('. ')}</h2>
      <p class="quiet">
        {new Date(entry.time).toLocaleTimeString()} · {!evidence
          ? 'entered by hand'
          : photo.jpeg === null
            ? 'seen by the camera; its photo is not stored'
            : 'seen by the camera'}
        {#if !stands}· <b class="bad">{entry.status}</b>{/if}
      </p>
    </div>
    <div class="row pieces">
      {#each pieces.shownIn(moves) as value, index (index)}
        {const read = $derived(readAs(evidence?.reading, index))}
        <button
          class="piece"
          aria-label="Rule on {pieceName({ kind, value })}"
          disabled={!stands}
          onclick={() => (corrections.picking = { ...entry, index, among, formal: true })}
        >
          <Piece {kind} {value} size={2.8} />
          {#if read}<small class={{ bad: !read.sure }}>
              {read.value === value ? '' : `${read.value} `}{Math.floor(read.confidence * 100)}%{read.sure ? '' : '?'}
            </small>{/if}
        </button>
      {/each}
    </div>
    <ul>
      {#each entry.accounts.flatMap(({ working }) => working) as line, index (index)}<li>{line}</li>{/each}
    </ul>
    {#if questions.length}<Asking game={{ ...game, questions, notice: undefined }} inline />{/if}
    {#if stands && choices.length}
      <div class="row" role="group" aria-label="Change it to">
        <span class="quiet">Change it to</span>
        {#each choices as choice, index (index)}<button onclick={() => rule(choice.moves)}>
            {choice.label}
          </button>{/each}
      </div>
    {/if}
    {#if entry.corrections.length}
      <div class="panel">
        <p>First recorded: <b>{typed(entry.first)}</b></p>
        {#each entry.corrections as correction, index (index)}
          <p class={{ quiet: correction.undone }}>
            {correction.evidence ? 'Read again' : 'Ruled'}{correction.undone ? ', then undone' : ''}:
            <b>{typed(correction.moves)}</b>
            {#if correction.note}<q>{correction.note}</q>{/if}
          </p>
        {/each}
      </div>
    {/if}
    {#if again}
      <div class="panel stack" role="status">
        {#if typed(proposed) !== typed(moves)}
          <p>A closer look reads <b>{pieces.shownIn(proposed).join(' ')}</b>.</p>
          <button class="primary" disabled={!stands} onclick={() => rule(proposed)}>Rule that way</button>
        {:else}
          <p>
            {second.every((read) => read?.sure)
              ? 'A closer look agrees.'
              : 'A closer look is not sure of every piece. Judge from the photo.'}
          </p>
        {/if}
      </div>
    {/if}
    <div class="row">
      {#if photo.jpeg && pieces.shownIn(moves).length}{const jpeg = $derived(photo.jpeg)}<button
          onclick={() => lookAgain(jpeg)}
        >
          Look again
        </button>{/if}
      {#if stands}
        <button onclick={() => rule(moves)}>It stands</button>
        <button onclick={() => rule(gameOf(game.state).withoutThrow?.(moves) ?? [])}>Strike out</button>
      {/if}
      {#if game.seat && app.view.station}<button onclick={() => app.ask((host) => host.callDirector(entry.seq))}>
          Call the director
        </button>{/if}
      <button onclick={() => app.ask(async (host) => save(await host.exportGame('report', entry.seq)))}>
        Report on this
      </button>
    </div>
    {#if stands && pieces.shownIn(moves).length}<p class="quiet">Tap a piece above to rule on it.</p>{/if}
  </div>
</section>

<style>
  .detail {
    flex: 1;
    display: grid;
    gap: 1rem;
    align-items: start;
    align-content: start;
    overflow-y: auto;
  }
  .pictured {
    grid-template-columns: 8fr 5fr;
  }
  .pieces {
    gap: 0;
  }
  ul {
    padding-left: 1.1rem;
  }
  .detail .panel {
    padding: 0.6rem;
  }
</style>
