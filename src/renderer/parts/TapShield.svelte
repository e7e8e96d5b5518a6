<script lang="ts">
  import { taps } from '../lib/taps.svelte'
</script>

<svelte:document onclickcapture={taps.notice} />

<!-- An open dialog makes all else inert, so each has a shield of its own. -->
{#if taps.shielded}
  <div
    aria-hidden="true"
    style:left="{taps.shielded.x}px"
    style:top="{taps.shielded.y}px"
    onmousedown={(event) => event.preventDefault()}
  ></div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 100;
    width: 56px;
    height: 56px;
    translate: -50% -50%;
    cursor: pointer;
    user-select: none;
    touch-action: manipulation;
  }
</style>
