<script lang="ts">
  import { namesOf } from '../../../core/names'
  import type { SquatState } from '../../../games/diddly-squat/rules'
  import type { Settings } from '../../../protocol/settings'
  import ZoneOutline from '../../camera/ZoneOutline.svelte'
  import Seats from './Seats.svelte'

  const { position, zones }: { position: SquatState; zones: Settings } = $props()
</script>

<ZoneOutline zone={zones.pot} label="Pot" />
<Seats names={namesOf(position)} />
