<script lang="ts">
  import type { Review } from '../../../core/game-module'

  const { review }: { review: Review } = $props()
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard) -->
<section class="panel" aria-label={review.title} tabindex="0">
  <h2>{review.title}</h2>
  <table>
    <thead>
      <tr>
        <th>Player</th>{#each review.columns as column (column)}<th>{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each review.rows as { name, cells } (name)}
        <tr>
          <th scope="row">{name}</th>{#each cells as cell, index (index)}<td>{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if review.note}<small class="quiet">{review.note}</small>{/if}
</section>

<style>
  section {
    flex: none;
    max-height: 50%;
    padding: 0.6rem 0.9rem;
    overflow-y: auto;
  }
  th,
  td {
    overflow-wrap: normal;
  }
</style>
