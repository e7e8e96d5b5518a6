<script lang="ts">
  import ProppedPhone from './ProppedPhone.svelte'
</script>

<section class="panel stack">
  <h2>Prop it up</h2>
  <div><ProppedPhone /></div>
  <p class="quiet">
    Lay it screen up on books or boxes, 30 to 50 cm high, with its camera over the edge and a weight on the other end.
    Lock its rotation, and plug it in for a long game.
  </p>
</section>

<style>
  div {
    width: min(100%, 17rem);
    margin: 0 auto;
  }
</style>
