<script lang="ts">
  import type { Settings } from '../../protocol/settings'
  import { app } from '../lib/app.svelte'

  type Switch = { [K in keyof Settings]: Settings[K] extends boolean ? K : never }[keyof Settings]
  const { setting, label, hint }: { setting: Switch; label: string; hint?: string } = $props()

  async function change(box: HTMLInputElement): Promise<void> {
    if (!(await app.change({ [setting]: box.checked }))) box.checked = app.settings[setting]
  }
</script>

<label class="row">
  <input type="checkbox" checked={app.settings[setting]} onchange={({ currentTarget }) => change(currentTarget)} />
  <span>
    {label}
    {#if hint}<small class="quiet">{hint}</small>{/if}
  </span>
</label>

<style>
  small {
    display: block;
  }
</style>
