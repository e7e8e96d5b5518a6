<script lang="ts">
  import { CARD_NUMBERS, type CardColour } from '../../../core/pieces'
  import { parseNumbers } from '../../../core/record/values'
  import { attempt, Refusal } from '../../../util/refusal'
  import { app } from '../../lib/app.svelte'
  import PieceChoices from '../../parts/PieceChoices.svelte'

  interface Props {
    colour: CardColour
    prompt: string
    count: number
    spent: number[]
    onenter: (cards: number[]) => void
  }
  const { colour, prompt, count, spent, onenter }: Props = $props()
  let chosen = $state<number[]>([])
  let typed = $state('')
  let input: HTMLInputElement

  function add(cards: number[]): void {
    chosen.push(...cards)
    if (chosen.length > count) app.tell(`That is ${chosen.length} cards, and this takes ${count}.`)
    if (chosen.length === count) onenter([...chosen])
    if (chosen.length >= count) chosen = []
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    const cards = attempt(() => parseNumbers(typed, 'A card'))
    if (cards instanceof Refusal) return app.tell(cards.message)
    typed = ''
    add(cards)
  }
</script>

<form class="row" onsubmit={submit}>
  <b class="grow">{prompt}</b>
  {#if chosen.length}<button type="button" onclick={() => (chosen = [])}>{chosen.join()} ✕</button>{/if}
  <button type="button" class="bare" aria-keyshortcuts="C" onclick={() => input.focus()}>
    Type <kbd aria-hidden="true">C</kbd>
  </button>
  <input bind:this={input} bind:value={typed} aria-label={prompt} size="4" inputmode="numeric" />
</form>
<PieceChoices
  kind={colour}
  values={CARD_NUMBERS.map(String)}
  size={app.onPhone ? 2.45 : 'min(2.45rem, 3.2vw)'}
  unavailable={[...spent, ...chosen].map(String)}
  onpick={(value) => add([Number(value)])}
/>

<style>
  input,
  button {
    padding-block: 0.15rem;
  }
</style>
