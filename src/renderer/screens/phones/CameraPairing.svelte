<script lang="ts">
  import type { PhonesView } from '../../../protocol/phones'
  import CameraHelp from './CameraHelp.svelte'
  import CameraState from './CameraState.svelte'
  import PhoneCode from './PhoneCode.svelte'

  const { phones }: { phones: PhonesView } = $props()
</script>

<div class="pairing">
  <section class="panel stack">
    <h2>Scan this code</h2>
    <PhoneCode {phones} role="camera">
      <p>Point the phone's camera app at it. The phone must be on the same Wi-Fi as this computer.</p>
      <CameraState camera={phones.camera} />
    </PhoneCode>
  </section>
  <div class="stack"><CameraHelp /></div>
</div>

<style>
  .pairing {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: 1rem;
    align-items: start;
  }
</style>
