<script lang="ts">
  import type { PhonesView } from '../../../protocol/phones'
  import CameraState from './CameraState.svelte'
  import PhoneCode from './PhoneCode.svelte'
  import ProppingHelp from './ProppingHelp.svelte'
  import WarningHelp from './WarningHelp.svelte'

  const { phones }: { phones: PhonesView } = $props()
</script>

<section class="panel stack">
  <PhoneCode {phones} role="camera">
    <h2>Scan this code</h2>
    <p>Point the phone's camera app at it. The phone must be on the same Wi-Fi as this computer.</p>
    <CameraState camera={phones.camera} />
  </PhoneCode>
</section>
<div class="beside-picture"><WarningHelp /><ProppingHelp /></div>
