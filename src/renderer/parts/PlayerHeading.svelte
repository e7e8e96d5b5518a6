<script lang="ts">
  import { colourOf, lettersAcross } from '../lib/players'

  const { name, seat }: { name: string; seat: number } = $props()
  const letters = $derived(lettersAcross(name))
</script>

<!-- As large as `--largest` allows, and small enough that the name is whole. -->
<div>
  <h1 style:--letters={letters} style:--shrink={letters < name.length ? 0.6 : 1} style:border-color={colourOf(seat)}>
    {name}
  </h1>
</div>

<style>
  div {
    container-type: inline-size;
  }
  h1 {
    padding-left: 0.2em;
    border-left: 0.14em solid;
    font-size: max(1rem, min(var(--largest, 3rem) * var(--shrink), 100cqw / (var(--letters) * 0.64 + 0.5)));
    line-height: 1.08;
  }
</style>
