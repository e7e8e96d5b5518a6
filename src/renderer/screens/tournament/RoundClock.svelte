<script lang="ts">
  const { endsAt }: { endsAt: number } = $props()

  let now = $state(Date.now())
  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 1000)
    return () => clearInterval(timer)
  })
  const seconds = $derived(Math.ceil((endsAt - now) / 1000))
</script>

<b role="timer" class={{ bad: seconds <= 0 }}>
  {seconds > 0 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')} left` : 'Time'}
</b>
