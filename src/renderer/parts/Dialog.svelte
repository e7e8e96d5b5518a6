<script lang="ts">
  import type { Snippet } from 'svelte'
  import TapShield from './TapShield.svelte'

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props()
</script>

<dialog class="panel stack" aria-label={title} {onclose} {@attach (dialog) => dialog.showModal()}>
  <div class="row">
    <h2 class="grow">{title}</h2>
    <button type="button" class="bare" onclick={onclose}>Close <kbd>Esc</kbd></button>
  </div>
  {@render children()}
  <TapShield />
</dialog>

<style>
  dialog {
    width: min(40rem, 92vw);
    color: var(--text);
    font-size: 1rem;
    box-shadow: 0 1rem 4rem #000a;
  }
  dialog::backdrop {
    background: #0008;
  }
</style>
