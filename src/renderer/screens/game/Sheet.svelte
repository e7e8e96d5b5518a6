<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Row {
    name: string
    score: string
    current: boolean
    out: boolean
  }
  const {
    label,
    caption,
    rows,
    detail
  }: { label: string; caption: string; rows: Row[]; detail: Snippet<[index: number]> } = $props()
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard) -->
<section class="panel" aria-label={label} tabindex="0">
  <p class="quiet">{caption}</p>
  <ol class={{ crowded: rows.length > 4 }} style:--rows={rows.length}>
    {#each rows as { name, score, current, out }, index (name)}
      <li
        aria-current={current}
        {@attach (row) => void (current && row.scrollIntoView({ block: 'nearest' }))}
        class={{ out }}
      >
        <b class="clipped name" title={name}>{name}</b>
        <span class="detail quiet">{@render detail(index)}</span>
        <b class="number score">{score}</b>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    flex: 1;
    min-height: 6rem;
    padding: 0.5rem 0.7rem;
    overflow-y: auto;
    container-type: size;
  }
  p {
    padding: 0 0.5rem 0.2rem;
    font-size: 0.9rem;
  }
  ol {
    padding: 0;
    font-size: calc(1.45rem * var(--sheet-scale, 1));
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.1em 0.5rem;
    border-left: 4px solid transparent;
    border-radius: 0.4rem;
  }
  [aria-current='true'] {
    background: var(--raised);
    border-color: var(--accent);
  }
  .out .name {
    text-decoration: line-through;
    color: var(--quiet);
  }
  .detail {
    flex: 1 0 auto;
    display: flex;
    justify-content: end;
    align-items: center;
    gap: 0.5rem;
    font-size: 0.85rem;
    white-space: nowrap;
  }
  .score {
    flex: none;
    min-width: 1.5em;
  }
  .crowded {
    font-size: clamp(1rem, 54cqh / var(--rows), 1.3rem * var(--sheet-scale, 1));
  }
  .crowded :global(.when-few) {
    display: none;
  }
  @container (min-height: 14rem) {
    ol:not(.crowded) {
      font-size: calc(2rem * var(--sheet-scale, 1));
    }
  }
  @container (max-height: 22rem) {
    .crowded {
      columns: 2;
      font-size: 1rem;
    }
    .crowded :global(.when-roomy) {
      display: none;
    }
  }
</style>
