<script lang="ts">
  import type { Settings } from '../../../protocol/settings'
  import ZoneOutline from '../../camera/ZoneOutline.svelte'

  const { zones }: { zones: Settings } = $props()
</script>

<ZoneOutline zone={zones.strip} label="Keep strip" />
