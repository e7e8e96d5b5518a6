<script lang="ts">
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

<style>
  .systems {
    gap: 0.6rem 1.6rem;
  }
</style>
