<script lang="ts" module>
  export interface Seat {
    name: string
    start?: number | null
  }
</script>

<script lang="ts">
  import { tick } from 'svelte'
  import { LONGEST_NAME } from '../../../core/names'

  let { seats = $bindable(), most, mayHaveStarts }: { seats: Seat[]; most: number; mayHaveStarts: boolean } = $props()
  let withStarts = $state(false)
  let list: HTMLElement

  async function add(): Promise<void> {
    seats.push({ name: '' })
    await tick()
    list.querySelector<HTMLInputElement>('li:last-child input')?.focus()
  }

  /** Enter would start the game with the other names still empty. After the last field it goes to the form's button. */
  function toNextField(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== 'Enter' || event.isComposing) return
    event.preventDefault()
    const fields = [...list.querySelectorAll('input')]
    const next = fields[fields.indexOf(event.currentTarget) + 1] ?? event.currentTarget.form?.querySelector('button')
    next?.focus()
  }
</script>

<ol class="stack" bind:this={list}>
  {#each seats as seat, index (index)}
    <li class="row">
      <input
        class="grow"
        aria-label="Player {index + 1}"
        placeholder="Player {index + 1}"
        maxlength={LONGEST_NAME}
        bind:value={seat.name}
        onkeydown={toNextField}
      />
      {#if withStarts && mayHaveStarts}
        <input
          type="number"
          aria-label="Starting score of player {index + 1}"
          placeholder="0"
          min="-1000000"
          max="1000000"
          bind:value={seat.start}
          onkeydown={toNextField}
        />
      {/if}
      <button
        type="button"
        aria-label="Move player {index + 1} up"
        disabled={!index}
        onclick={() => seats.splice(index - 1, 0, ...seats.splice(index, 1))}
      >
        ↑
      </button>
      <button
        type="button"
        aria-label="Remove player {index + 1}"
        disabled={seats.length < 2}
        onclick={() => seats.splice(index, 1)}
      >
        ✕
      </button>
    </li>
  {/each}
</ol>
<div class="row">
  <button type="button" class="grow" data-repeats disabled={seats.length >= most} onclick={add}>Add a player</button>
  {#if mayHaveStarts && !withStarts}<button type="button" onclick={() => (withStarts = true)}>
      Give starting scores
    </button>{/if}
</div>

<style>
  ol {
    padding: 0;
    gap: 0.35rem;
  }
</style>
