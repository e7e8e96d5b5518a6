<script lang="ts">
  import { gameOf } from '../../../core/game'
  import type { GameView, Looking } from '../../../protocol/view'
  import { pictureUrl, storedPhoto } from '../../lib/picture.svelte'
  import Piece from '../../parts/Piece.svelte'

  const { game, highlight }: { game: GameView; highlight: NonNullable<Looking['highlight']> } = $props()
  const { pieces } = $derived(gameOf(game.state))
  const stored = storedPhoto(() => highlight.photo)
  const picture = pictureUrl(() => stored.jpeg ?? undefined)
</script>

<figure class="stack">
  <figcaption><b>{highlight.title}</b></figcaption>
  <div class="row">
    {#each pieces.shownIn(highlight.moves) as value, index (index)}
      <Piece kind={pieces.kindIn(highlight.moves)} {value} size={2.2} />
    {/each}
  </div>
  {#if picture.url}<img src={picture.url} alt="The table at the best roll" />{/if}
</figure>

<style>
  figure {
    gap: 0.3rem;
    align-items: center;
  }
  .row {
    gap: 0.2rem;
  }
  img {
    max-width: 100%;
    max-height: 24vh;
    border-radius: 0.6rem;
  }
</style>
