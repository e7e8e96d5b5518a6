<script lang="ts">
  import ProppedPhone from './ProppedPhone.svelte'
  import WarningSteps from './WarningSteps.svelte'
</script>

<section class="panel stack">
  <h2>Get past the warning</h2>
  <p class="quiet">
    The phone says that the connection is not private, because this computer made its own certificate. The pictures are
    still encrypted, and go only to this computer. Tap these in turn.
  </p>
  <div class="row systems">
    <WarningSteps system="iPhone or iPad" steps={['Show Details', 'visit this website', 'Visit Website', 'Allow']} />
    <WarningSteps system="Android" steps={['Advanced', 'Proceed to … (unsafe)', 'Allow']} />
  </div>
</section>
<section class="panel stack">
  <h2>Prop it up</h2>
  <div class="propping">
    <ProppedPhone />
    <p class="quiet">
      Lay it screen up on books or boxes, 30 to 50 cm high, with its camera over the edge and a weight on the other end.
      Lock its rotation, and plug it in for a long game.
    </p>
  </div>
</section>

<style>
  .systems {
    gap: 0.6rem 1.6rem;
  }
  .propping {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1rem;
    align-items: center;
  }
</style>
