<script lang="ts">
  import { roundsLeft, type SquatState, waitingFor } from '../../../rules/squat/game'
  import { counted } from '../../../rules/words'
  import Chips from '../../parts/Chips.svelte'
  import Sheet from '../game/Sheet.svelte'

  const { table }: { table: SquatState } = $props()
  const rows = $derived(
    table.players.map(({ name, chips, resigned }) => ({
      name,
      score: String(chips),
      current: waitingFor(table)[0] === name,
      out: resigned
    }))
  )
  const caption = $derived.by(() => {
    if (table.phase === 'over') return `Chips after ${counted(table.results.length, 'round')}`
    return `Round ${table.results.length + 1} · ${roundsLeft(table) === 1 ? 'the last' : `${roundsLeft(table) - 1} more to come`}`
  })
</script>

<Sheet label="Chips" {caption} {rows}>
  {#snippet detail(index)}
    {const { name, chips, resigned } = $derived(table.players[index]!)}
    {const bet = $derived(table.round.hands.find(({ player }) => player === name)?.bet)}
    {#if resigned}resigned{:else if bet === 'passed' || bet === 'cannot-pay'}passed{:else if name === table.round.dealer && table.phase !== 'over'}dealer{/if}
    <span class="when-roomy"><Chips count={chips} size={1.7} /></span>
  {/snippet}
</Sheet>
