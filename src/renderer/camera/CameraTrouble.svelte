<script lang="ts">
  import { type Trouble, TROUBLES } from './troubles'

  const { trouble, onretry }: { trouble: Trouble; onretry: () => void } = $props()
</script>

<div class="stack" role="alert">
  <h2>{TROUBLES[trouble][0]}</h2>
  <p>{TROUBLES[trouble][1]}</p>
  {#if trouble !== 'bad-video'}
    <p class="quiet">Every game can be played by hand meanwhile.</p>
    <button onclick={onretry}>{trouble.startsWith('phone') ? 'Go to Phones' : 'Try again'}</button>
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    padding: 1rem;
    gap: 0.5rem;
    align-items: center;
    justify-content: center;
    text-align: center;
    background: var(--panel);
  }
</style>
