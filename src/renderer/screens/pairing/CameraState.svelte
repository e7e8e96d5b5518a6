<script lang="ts">
  import type { PhonesView } from '../../../protocol/phones'
  import { TROUBLES } from '../../camera/troubles'

  const { camera }: { camera: PhonesView['camera'] } = $props()
</script>

<p role="status">
  {#if !camera}
    <span class="quiet">No phone yet.</span>
  {:else if camera.state === 'live'}
    <b class="good">● {camera.device}</b> at {camera.address}
  {:else}
    <b class="bad">{TROUBLES[`phone-${camera.state}`][0]}.</b>
    {TROUBLES[`phone-${camera.state}`][1]}
  {/if}
</p>
