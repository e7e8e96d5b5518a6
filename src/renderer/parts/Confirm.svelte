<script lang="ts">
  import Dialog from './Dialog.svelte'

  const { label, warning, onconfirm }: { label: string; warning: string; onconfirm: () => void } = $props()
  let open = $state(false)
</script>

<button type="button" onclick={() => (open = true)}>{label}</button>
{#if open}
  <Dialog title="{label}?" onclose={() => (open = false)}>
    <p>{warning}</p>
    <button
      type="button"
      class="danger"
      onclick={() => {
        open = false
        onconfirm()
      }}
    >
      {label}
    </button>
  </Dialog>
{/if}
