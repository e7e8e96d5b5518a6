<script lang="ts">
  import { roundsLeft, type SquatState, waitingFor } from '../../../games/diddly-squat/rules'
  import { itemAt } from '../../../util/lists'
  import { counted } from '../../../util/words'
  import Chips from '../../parts/Chips.svelte'
  import Sheet from '../../screens/game/Sheet.svelte'

  const { position }: { position: SquatState } = $props()
  const most = $derived(Math.max(1, ...position.players.map(({ chips }) => chips)))
  const rows = $derived(
    position.players.map(({ name, chips, resigned }) => ({
      name,
      score: String(chips),
      current: waitingFor(position)[0] === name,
      out: resigned,
      reached: chips / most
    }))
  )
  const caption = $derived.by(() => {
    if (position.phase === 'over') return `Chips after ${counted(position.results.length, 'round')}`
    return `Round ${position.results.length + 1} · ${roundsLeft(position) === 1 ? 'the last' : `${roundsLeft(position) - 1} more to come`}`
  })
</script>

<Sheet label="Chips" {caption} {rows}>
  {#snippet detail(index)}
    {const { name, chips, resigned } = $derived(itemAt(position.players, index))}
    {const bet = $derived(position.round.hands.find(({ player }) => player === name)?.bet)}
    {#if resigned}<span>resigned</span>{:else if bet === 'passed' || bet === 'cannot-pay'}<span>
        passed
      </span>{:else if name === position.round.dealer && position.phase !== 'over'}<span>dealer</span>{/if}
    <Chips count={chips} size={1.2} />
  {/snippet}
</Sheet>
