<script lang="ts">
  import { app } from '../../lib/app.svelte'
  import Dialog from '../../parts/Dialog.svelte'

  const { version, onclose }: { version: string; onclose: () => void } = $props()
  let notices = $state('')
  void app.ask(async (host) => (notices = await host.notices()))
</script>

<Dialog title="Croupier {version}" {onclose}>
  <p>Croupier is free software, under the MIT licence. It is built on the work of others:</p>
  <textarea readonly aria-label="Licences and notices" value={notices}></textarea>
</Dialog>

<style>
  textarea {
    height: 55vh;
    font: 0.8rem/1.4 monospace;
    resize: none;
  }
</style>
