<script lang="ts">
  import { SHIELD_REACH, taps } from '../lib/taps.svelte'
</script>

<svelte:document onclickcapture={taps.notice} />

<!-- An open dialog makes all else inert, so each has a shield of its own. -->
{#if taps.shielded}
  <div
    aria-hidden="true"
    style:left="{taps.shielded.x}px"
    style:top="{taps.shielded.y}px"
    style:width="{2 * SHIELD_REACH}px"
    onmousedown={(event) => event.preventDefault()}
  ></div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 100;
    aspect-ratio: 1;
    translate: -50% -50%;
    cursor: pointer;
    user-select: none;
    touch-action: manipulation;
  }
</style>
