<script lang="ts">
  import { gameOf } from '../../../core/game'
  import type { EXPORTS } from '../../../protocol/api'
  import type { GameView, Timeline } from '../../../protocol/view'
  import { films } from '../../camera/film.svelte'
  import { app } from '../../lib/app.svelte'
  import { corrections } from '../../lib/corrections.svelte'
  import { save } from '../../lib/files'
  import Piece from '../../parts/Piece.svelte'
  import ProgressChart from '../../parts/ProgressChart.svelte'
  import EntryDetail from './EntryDetail.svelte'
  import FilmPanel from './FilmPanel.svelte'
  import Fingerprints from './Fingerprints.svelte'

  const { game, opensAt }: { game: GameView; opensAt?: number } = $props()

  const FILES: [(typeof EXPORTS)[number], string][] = [
    ['game', 'Game file'],
    ['report', 'Printable report'],
    ['record', 'Typed record'],
    ['csv', 'Spreadsheet']
  ]
  const { pieces } = $derived(gameOf(game.state))
  let timeline = $state.raw<Timeline>()
  let chosen = $derived(opensAt)
  const fingerprint = $derived(game.fingerprint)
  $effect(() => {
    void fingerprint
    app.load(async (host) => (timeline = await host.timeline()))
  })
  const film = $derived(films.latest?.key === game.key && !game.demo ? films.latest : undefined)
  const entries = $derived([...(timeline?.entries ?? [])].reverse())
  const entry = $derived(
    entries.find(({ seq }) => seq === chosen) ?? entries.find(({ moves }) => pieces.shownIn(moves).length) ?? entries[0]
  )
</script>

<div class="timeline">
  <div class="row top">
    <h1>{game.seat?.title ?? 'Timeline'}</h1>
    <p class="grow quiet fingerprint">Fingerprint <code>{fingerprint}</code></p>
    <Fingerprints earlier={timeline?.earlierFingerprints ?? []} />
    <button
      aria-keyshortcuts="U Control+Z"
      disabled={!game.canUndo || game.seat?.remote}
      onclick={() => corrections.undo()}
    >
      Undo
    </button>
    <span class="quiet">Save as</span>
    {#each FILES as [kind, label] (kind)}
      <button onclick={() => app.ask(async (host) => save(await host.exportGame(kind, null)))}>{label}</button>
    {/each}
  </div>
  <div class="panel stack side">
    {#if timeline}<ProgressChart progress={timeline.progress} />{/if}
    <ol aria-label="Steps, newest first">
      {#each entries as one (one.seq)}
        {const moves = $derived(one.moves.length ? one.moves : one.first)}
        <li>
          <button
            class={['bare', { void: one.status !== 'stands' }]}
            aria-current={one === entry}
            onclick={() => (chosen = one.seq)}
          >
            <span>
              {one.accounts.at(-1)?.headline}{one.corrections.length
                ? ' ✎'
                : ''}{#if game.questions.some(({ seq }) => seq === one.seq)}<b class="bad">&nbsp;· unsure</b>{/if}
            </span>
            <span class="pieces">
              {#each pieces.shownIn(moves) as value, index (index)}<Piece
                  kind={pieces.kindIn(moves)}
                  {value}
                  size={1.4}
                />{/each}
            </span>
          </button>
        </li>
      {/each}
    </ol>
  </div>
  <div class="stack main">
    {#if film}<FilmPanel {film} {entries} shownAt={entry?.evidence?.filmTime} onchoose={(seq) => (chosen = seq)} />{/if}
    {#if entry}
      {#key entry.seq}<EntryDetail {game} {entry} among={timeline?.entries ?? []} />{/key}
    {:else}
      <p class="panel quiet">Nothing has been played yet.</p>
    {/if}
  </div>
</div>

<style>
  code {
    white-space: nowrap;
  }
  .timeline {
    height: 100%;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(15rem, 1fr) 3.4fr;
    gap: 0.7rem;
    padding: 0 0.8rem 0.8rem;
  }
  .top {
    grid-column: 1 / -1;
  }
  .top > :global(button) {
    padding: 0.3rem 0.6rem;
  }
  .fingerprint {
    flex-basis: 12rem;
  }
  .main {
    min-height: 0;
  }
  .side {
    padding: 0.6rem;
    overflow-y: auto;
  }
  ol {
    list-style: none;
    padding: 0;
  }
  li button {
    width: 100%;
    flex-direction: column;
    align-items: start;
    gap: 0.1rem;
    padding: 0.3rem 0.5rem;
    text-align: left;
    font-weight: 400;
  }
  li [aria-current='true'] {
    background: var(--raised);
    border-color: var(--accent);
  }
  .void {
    text-decoration: line-through;
    color: var(--quiet);
  }
  .pieces {
    display: flex;
    gap: 2px;
  }
</style>
