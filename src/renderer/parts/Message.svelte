<script lang="ts">
  import { app } from '../lib/app.svelte'
</script>

{#if app.message}
  <!-- A popover, so that it shows above an open dialog too. Older phones have none, and show it in place. -->
  <p role="alert" popover="manual" {@attach (message) => message.showPopover?.()}>{app.message}</p>
{/if}

<style>
  p {
    position: fixed;
    z-index: 50;
    inset: auto 0 1.2rem;
    width: fit-content;
    max-width: min(46rem, 94vw);
    margin: 0 auto;
    padding: 0.6rem 1.2rem;
    border: 0;
    border-radius: 0.7rem;
    background: var(--bust);
    color: #fff;
    font-weight: 600;
    box-shadow: 0 0.5rem 2rem #0009;
    pointer-events: none;
  }
</style>
