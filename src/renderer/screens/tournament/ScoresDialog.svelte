<script lang="ts">
  import { untrack } from 'svelte'
  import type { Scores } from '../../../core/tournament/model'
  import Dialog from '../../parts/Dialog.svelte'

  interface Props {
    title: string
    players: string[]
    scores?: Scores
    label: string
    onenter: (scores: Scores) => Promise<boolean>
    onclose: () => void
  }
  const { title, players, scores, label, onenter, onclose }: Props = $props()
  const typed = $state(untrack(() => players.map((_, seat) => scores?.[seat] ?? null)))

  async function enter(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (await onenter(players.map((_, seat) => typed[seat] ?? null))) onclose()
  }
</script>

<Dialog {title} {onclose}>
  <form class="stack" onsubmit={enter} {@attach (form) => void setTimeout(() => form.querySelector('input')?.select())}>
    {#each players as player, seat (player)}
      <label class="row">
        <span class="grow">{player}</span>
        <input type="number" inputmode="numeric" min="-10000000" max="10000000" bind:value={typed[seat]} />
      </label>
    {/each}
    <p class="quiet">Leave a score empty for someone who did not finish.</p>
    <button class="primary">{label}</button>
  </form>
</Dialog>
