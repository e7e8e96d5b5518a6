<script lang="ts">
  import type { Point } from '../../../protocol/geometry'
  import { seatsFor } from '../../../protocol/settings'
  import { app } from '../../lib/app.svelte'
  import Handle from '../../screens/camera-setup/Handle.svelte'

  const { players }: { players: string[] } = $props()

  // Compared as text, so that a new view with the same seats does not undo a drag.
  const storedSeats = $derived(JSON.stringify(seatsFor(app.settings, players)))
  let seats = $derived(JSON.parse(storedSeats) as Point[])
</script>

{#each seats as seat, index (index)}
  <Handle
    label="{players[index]}'s seat"
    text={players[index]}
    at={seat}
    onmove={(to) => (seats = seats.map((one, at) => (at === index ? to : one)))}
    ondrop={() => app.change({ seats, seating: players })}
  />
{/each}
