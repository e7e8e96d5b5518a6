<script lang="ts">
  const { label, accept, onfile }: { label: string; accept?: string; onfile: (file: File) => void } = $props()
  let input: HTMLInputElement

  function chosen(): void {
    const file = input.files?.[0]
    if (file) onfile(file)
    input.value = ''
  }
</script>

<button onclick={() => input.click()}>{label}</button>
<input bind:this={input} type="file" hidden aria-label={label} {accept} onchange={chosen} />
