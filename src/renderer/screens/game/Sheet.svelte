<script lang="ts">
  import type { Snippet } from 'svelte'
  import { colourOf, lettersAcross } from '../../lib/players'

  interface Row {
    name: string
    score: string
    current: boolean
    out: boolean
    /** How far along the track the score is, and how far it would be with what is at stake. From 0 to 1. */
    reached: number
    hoped?: number
  }
  const {
    label,
    caption,
    rows,
    detail
  }: { label: string; caption: string; rows: Row[]; detail: Snippet<[index: number]> } = $props()

  const letters = $derived(Math.max(...rows.map(({ name, score }) => lettersAcross(name) + Math.max(5, score.length))))
  const nameLetters = $derived(Math.max(9, ...rows.map(({ name }) => lettersAcross(name))))
  const lines = $derived(rows.some(({ name }) => lettersAcross(name) < name.length) ? 2 : 1)
  /** In pixels, at the smallest type. Two columns must each hold the longest word of a name, and its score. */
  const NARROWEST_LETTER = 10
  let width = $state(Infinity)
  // The rows are made anew with each view from the camera, and the sheet must stay where a reader has scrolled it.
  const playing = $derived(rows.find(({ current }) => current)?.name)
  const scrollTo = (row: HTMLElement): void =>
    row.closest('section')?.scrollTo({ top: row.offsetTop - 3 * row.offsetHeight })
  const share = (part: number): string => `${100 * Math.max(0, Math.min(1, part))}%`
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard) -->
<section class="panel" aria-label={label} tabindex="0" bind:clientWidth={width}>
  <p class="quiet">{caption}</p>
  <ol
    class={{ crowded: rows.length > 5 && width > 2 * letters * NARROWEST_LETTER, few: rows.length < 4 }}
    style:--count={rows.length}
    style:--pairs={Math.ceil(rows.length / 2)}
    style:--letters={letters}
    style:--name-letters={nameLetters}
    style:--lines={lines}
  >
    {#each rows as { name, score, current, out, reached, hoped = reached }, index (name)}
      <li
        aria-current={current}
        {@attach name === playing && scrollTo}
        class={{ out }}
        style:--colour={colourOf(index)}
      >
        <b class="name">{name}</b>
        <span class="detail quiet">{@render detail(index)}</span>
        <b class="number score">{score}</b>
        <span class="track" aria-hidden="true">
          <span class="hoped" style:width={share(hoped)}></span><span style:width={share(reached)}></span>
        </span>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    position: relative;
    flex: 1;
    display: flex;
    flex-direction: column;
    min-height: var(--sheet-height, 6rem);
    padding: 0.5rem 0.7rem;
    overflow-y: auto;
    container-type: size;
  }
  p {
    padding: 0 0.5rem 0.2rem;
    font-size: clamp(0.85rem, 3.2cqh, 1.3rem);
  }
  /* The type is as large as both the height of a row and the longest name allow. */
  ol {
    --rows: var(--count);
    --width: 100cqw;
    flex: 1 0 auto;
    display: grid;
    grid-auto-rows: 1fr;
    gap: 0 0.5rem;
    padding: 0;
    font-size: clamp(
      0.85rem,
      min((100cqh - 2rem) / var(--rows) / (0.75 + 1.15 * var(--lines)), var(--width) / (var(--letters) * 0.68 + 1.5)),
      6rem
    );
    line-height: 1.1;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    align-content: center;
    gap: 0.12em 0.4em;
    padding: 0.14em 0.35em;
    border-left: 0.16em solid var(--colour);
    border-radius: 0.25em;
    margin-block: 1px;
  }
  [aria-current='true'] {
    background: var(--raised);
  }
  .out .name {
    text-decoration: line-through;
    color: var(--quiet);
  }
  /* What does not fit wraps out of sight, the oldest first. */
  .detail {
    display: flex;
    flex-flow: row-reverse wrap;
    align-items: center;
    gap: 2rem 0.5rem;
    height: 1.5em;
    overflow: hidden;
    font-size: clamp(0.8rem, 0.4em, 1.4rem);
    line-height: 1.5;
    white-space: nowrap;
    contain: inline-size;
  }
  .detail::before {
    content: '';
    height: 100%;
  }
  .detail > :global(*) {
    flex: none;
  }
  .track {
    position: relative;
    grid-column: 1 / -1;
    height: 0.22em;
    min-height: 3px;
    border-radius: 1em;
    background: var(--line);
  }
  .track span {
    position: absolute;
    height: 100%;
    border-radius: inherit;
    background: var(--colour);
    transition: width 0.5s;
  }
  .track .hoped {
    opacity: 0.45;
  }
  /* With height to spare, each score goes under its name, and both are larger. */
  @container (aspect-ratio < 1.05) {
    .few {
      font-size: clamp(
        1rem,
        min((100cqh - 2rem) / var(--rows) / (2.7 + 1.1 * var(--lines)), 100cqw / (var(--name-letters) * 0.68 + 1.2)),
        5rem
      );
    }
    .few li {
      grid-template-columns: minmax(0, 1fr) auto;
    }
    .few .name {
      grid-column: 1 / -1;
    }
    .few .score {
      font-size: 1.6em;
      line-height: 1;
    }
  }
  @container (aspect-ratio > 1.1) {
    .crowded {
      --rows: var(--pairs);
      --width: 49cqw;
      grid-template: repeat(var(--pairs), 1fr) / 1fr 1fr;
      grid-auto-flow: column;
    }
  }
</style>
