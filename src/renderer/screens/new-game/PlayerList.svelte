<script lang="ts">
  import { tick } from 'svelte'
  import { LONGEST_NAME } from '../../../core/names'
  import { range } from '../../../util/lists'

  let { names = $bindable(), most }: { names: string[]; most: number } = $props()
  let list: HTMLElement

  async function add(): Promise<void> {
    names.push('')
    await tick()
    list.querySelector<HTMLInputElement>('li:last-child input')?.focus()
  }
</script>

<ol class="stack" bind:this={list}>
  {#each range(names.length) as index (index)}
    <li class="row">
      <input
        class="grow"
        aria-label="Player {index + 1}"
        placeholder="Player {index + 1}"
        maxlength={LONGEST_NAME}
        bind:value={names[index]}
      />
      <button
        type="button"
        aria-label="Move player {index + 1} up"
        disabled={!index}
        onclick={() => names.splice(index - 1, 0, ...names.splice(index, 1))}
      >
        ↑
      </button>
      <button
        type="button"
        aria-label="Remove player {index + 1}"
        disabled={names.length < 2}
        onclick={() => names.splice(index, 1)}
      >
        ✕
      </button>
    </li>
  {/each}
</ol>
<button type="button" disabled={names.length >= most} onclick={add}>Add a player</button>

<style>
  ol {
    padding: 0;
    gap: 0.35rem;
  }
</style>
