<script lang="ts">
  import type { TimelineEntry } from '../../../protocol/view'
  import type { Film } from '../../camera/film.svelte'

  interface Props {
    film: Film
    entries: TimelineEntry[]
    /** Milliseconds into the video of the step that is shown. */
    shownAt?: number
    onchoose: (seq: number) => void
  }
  const { film, entries, shownAt, onchoose }: Props = $props()

  const FRAME_SECONDS = 1 / 30
  let url = $state<string>()
  let currentTime = $state(0)
  let paused = $state(true)
  $effect(() => {
    const made = (url = URL.createObjectURL(film.file))
    return () => URL.revokeObjectURL(made)
  })
  $effect(() => {
    if (shownAt !== undefined && !film.running) [currentTime, paused] = [shownAt / 1000, true]
  })

  const clock = (seconds: number): string => `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(1).padStart(4, '0')}`
  const rolls = $derived(
    entries.flatMap(({ seq, evidence, accounts, status }) =>
      evidence?.filmTime === undefined || status !== 'stands'
        ? []
        : [{ seq, seconds: Math.min(film.seconds, evidence.filmTime / 1000), title: accounts.at(-1)?.headline }]
    )
  )
</script>

<section class="panel film" aria-label="Video">
  <video src={url} muted bind:currentTime bind:paused></video>
  <div class="stack">
    <div class="row">
      <b class="grow clipped">{film.file.name}</b>
      {#if film.running}
        <progress aria-label="Refereed so far" max={film.seconds} value={film.watchedSeconds}></progress>
        <button onclick={() => film.stop()}>Stop</button>
      {:else if film.problem}
        <span class="bad" role="alert">Refereed only to {clock(film.watchedSeconds)}. {film.problem}</span>
      {:else}
        <span class="good" role="status">Refereed to the end{rolls.length ? '' : ', and no throw was seen'}</span>
      {/if}
    </div>
    <div class="marks">
      {#each rolls as { seq, seconds, title } (seq)}
        <button
          aria-label="{clock(seconds)}: {title}"
          {title}
          style:left="{(100 * seconds) / film.seconds}%"
          onclick={() => onchoose(seq)}
        ></button>
      {/each}
    </div>
    <input
      type="range"
      aria-label="Place in the video"
      min="0"
      max={film.seconds}
      step="any"
      bind:value={currentTime}
    />
    <div class="row" data-repeats>
      <button onclick={() => (paused = !paused)}>{paused ? 'Play' : 'Pause'}</button>
      {#each [['Back a frame', -1], ['On a frame', 1]] as const as [label, way] (label)}
        <button onclick={() => ([currentTime, paused] = [currentTime + way * FRAME_SECONDS, true])}>{label}</button>
      {/each}
      <span class="quiet number">{clock(currentTime)} of {clock(film.seconds)}</span>
    </div>
  </div>
</section>

<style>
  .film {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: 0.8rem;
    align-items: center;
    flex: none;
    padding: 0.6rem;
  }
  video {
    width: 100%;
    max-height: 30vh;
    border-radius: 0.6rem;
    background: #000;
  }
  .stack {
    gap: 0.35rem;
  }
  .marks {
    position: relative;
    height: 1.2rem;
    margin: 0 8px;
  }
  .marks button {
    position: absolute;
    height: 100%;
    padding: 0 0.25rem;
    translate: -50%;
    border-radius: 0.2rem;
    background: var(--gold);
  }
  progress {
    accent-color: var(--gold);
  }
</style>
