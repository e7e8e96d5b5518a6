<script lang="ts" generics="const T">
  const {
    label,
    options,
    value,
    onchange
  }: { label: string; options: [value: T, name: string][]; value: T; onchange: (value: T) => void } = $props()
</script>

<div class="row" role="group" aria-label={label}>
  {#each options as [option, name] (option)}
    <button type="button" aria-pressed={option === value} onclick={() => onchange(option)}>{name}</button>
  {/each}
</div>
