<script lang="ts">
  let { digits = $bindable(), label }: { digits: string; label: string } = $props()

  const MOST_DIGITS = 7
  const KEYS = ['7', '8', '9', '4', '5', '6', '1', '2', '3', '0', '00', '50']
  const add = (key: string): string => (digits = (digits + key).replace(/^0+(?=.)/, '').slice(0, MOST_DIGITS))
</script>

<div class="keypad" data-repeats>
  <output aria-label={label}>{digits ? Number(digits).toLocaleString('en') : '–'}</output>
  <button
    type="button"
    aria-label="Take back a digit"
    aria-keyshortcuts="Backspace"
    onclick={() => (digits = digits.slice(0, -1))}
  >
    ⌫
  </button>
  {#each KEYS as key (key)}
    <button type="button" aria-keyshortcuts={key.length === 1 ? key : undefined} onclick={() => add(key)}>{key}</button>
  {/each}
</div>

<style>
  .keypad {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.35rem;
    font-size: 1.4rem;
  }
  output {
    grid-column: span 2;
    padding-inline: 0.5rem;
    font-size: 2.2rem;
    font-weight: 800;
    text-align: right;
    color: var(--accent);
  }
  button {
    min-height: 44px;
    touch-action: manipulation;
  }
</style>
