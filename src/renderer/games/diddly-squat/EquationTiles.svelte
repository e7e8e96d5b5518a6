<script lang="ts">
  import { OPERATORS } from '../../../games/diddly-squat/arithmetic'
  import type { Round } from '../../../games/diddly-squat/rules'
  import { app } from '../../lib/app.svelte'
  import Piece from '../../parts/Piece.svelte'

  const { player, card, round }: { player: string; card: number; round: Round } = $props()

  const SIGN_KEYS = { '+': '+', '−': '-', '×': 'X *', '÷': '/' }
  const numbers = $derived([
    { kind: 'blue', value: card } as const,
    ...round.table.map((value) => ({ kind: 'yellow', value }) as const),
    { kind: 'die', value: round.throws.at(-1) ?? 0 } as const
  ])
  let laid = $state<{ text: string; kind?: string }[]>([])

  const count = (text: string): number => laid.filter((tile) => tile.text === text).length
  const numbersLaid = $derived(laid.filter(({ kind }) => kind).length)
  const needsNumber = $derived(!laid.at(-1)?.kind && laid.at(-1)?.text !== ')')
  const bracketOpen = $derived(count('(') > count(')'))
  const equation = $derived(
    laid
      .map(({ text }) => text)
      .join(' ')
      .replace('( ', '(')
      .replace(' )', ')')
  )
</script>

<!-- What the tiles come to is not shown, since working that out is the game. -->
<div class="row">
  <b>{player}, build your equation:</b>
  <output class="grow" aria-label="Your equation">{equation}</output>
</div>
<div class="row tiles">
  {#each numbers as { kind, value }, index (index)}
    <button
      class="piece"
      aria-keyshortcuts={String(index + 1)}
      disabled={!needsNumber || laid.some((tile) => tile.kind === kind)}
      onclick={() => laid.push({ text: String(value), kind })}
    >
      <Piece {kind} value={String(value)} size={kind === 'die' ? 2.9 : 2.4} /><kbd aria-hidden="true">{index + 1}</kbd>
    </button>
  {/each}
  {#each OPERATORS as text (text)}
    <button
      class="sign"
      aria-keyshortcuts={SIGN_KEYS[text]}
      disabled={needsNumber || numbersLaid > 2}
      onclick={() => laid.push({ text })}
    >
      {text}
    </button>
  {/each}
  <button
    class="sign"
    aria-keyshortcuts="("
    disabled={!needsNumber || count('(') > 0 || numbersLaid > 1}
    onclick={() => laid.push({ text: '(' })}
  >
    (
  </button>
  <button
    class="sign"
    aria-keyshortcuts=")"
    disabled={needsNumber || !bracketOpen}
    onclick={() => laid.push({ text: ')' })}
  >
    )
  </button>
</div>
<div class="row">
  <button
    aria-label="Take back a tile"
    aria-keyshortcuts="Backspace"
    data-repeats
    disabled={!laid.length}
    onclick={() => laid.pop()}
  >
    ⌫
  </button>
  <button
    class="primary grow"
    aria-keyshortcuts="Enter"
    disabled={numbersLaid < 3 || bracketOpen}
    onclick={() => app.play({ type: 'call', player, text: equation })}
  >
    Call it <kbd aria-hidden="true">Enter</kbd>
  </button>
</div>

<style>
  output {
    min-height: 1.4em;
    font-size: 1.6rem;
    font-weight: 800;
    text-align: right;
    color: var(--accent);
  }
  .tiles {
    gap: 0.25rem;
  }
  .sign {
    width: 2.9rem;
    height: 2.9rem;
    padding: 0;
    font-size: 1.6rem;
  }
</style>
