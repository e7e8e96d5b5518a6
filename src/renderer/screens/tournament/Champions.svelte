<script lang="ts">
  import { verdictOn } from '../../../core/tournament/wording'

  const { champions }: { champions: string[] } = $props()
</script>

<p class={['panel display', { won: champions.length }]} role="status">{verdictOn(champions)}</p>

<style>
  p {
    font-size: 1.7rem;
    font-weight: 700;
    text-align: center;
  }
  .won {
    background: var(--gold);
    border-color: var(--gold);
    color: #231a03;
  }
</style>
