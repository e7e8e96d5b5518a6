<script lang="ts">
  import Toggle from '../../parts/Toggle.svelte'
</script>

<Toggle setting="keptOutOfView" label="Kept dice may be taken out of view" />
