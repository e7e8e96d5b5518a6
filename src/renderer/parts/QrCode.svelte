<script lang="ts">
  import { encode } from 'uqr'

  const { text, label }: { text: string; label: string } = $props()
  const { size, data } = $derived(encode(text, { border: 3 }))
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <rect width={size} height={size} fill="#fff" />
  <path d={data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('')} />
</svg>

<style>
  svg {
    width: var(--qr-size, 16rem);
    max-width: 100%;
    flex: none;
  }
</style>
