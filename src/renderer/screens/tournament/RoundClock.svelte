<script lang="ts">
  import { range } from '../../../util/lists'
  import { playTune } from '../../lib/caller'

  const { endsAt, size = '1.4rem', rings = false }: { endsAt: number; size?: string; rings?: boolean } = $props()

  const TICK_MS = 250
  const RINGS = 4
  const RING_MS = 700

  let now = $state(Date.now())
  $effect(() => {
    const timer = setInterval(() => {
      const wasRunning = now < endsAt
      now = Date.now()
      if (!rings || !wasRunning || now < endsAt) return
      for (const ring of range(RINGS)) setTimeout(() => playTune('all'), ring * RING_MS)
    }, TICK_MS)
    return () => clearInterval(timer)
  })
  const seconds = $derived(Math.ceil((endsAt - now) / 1000))
</script>

<b role="timer" aria-label="Time left" class={['number', { bad: seconds <= 60 }]} style:font-size={size}>
  {seconds > 0 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}` : 'Time'}
</b>

<style>
  b {
    flex: none;
    line-height: 1;
  }
</style>
