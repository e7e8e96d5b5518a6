<script lang="ts">
  import { endOfRound, resultsIn } from '../../../core/tournament/tables'
  import type { DirectorView } from '../../../protocol/tournament'
  import { itemAt } from '../../../util/lists'
  import RoundClock from './RoundClock.svelte'

  const { director, at }: { director: DirectorView; at: number } = $props()
  const round = $derived(itemAt(director.tournament.played, at))
  const { count, of, awaited } = $derived(resultsIn(round))
  const endsAt = $derived(endOfRound(director.tournament, at))

  /** Tables are late once the clock has run out or, with no clock, once this share of the others is in. */
  const LATE_SHARE = 0.75
  const MOST_NAMED = 4

  let now = $state(Date.now())
  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 1000)
    return () => clearInterval(timer)
  })
  const late = $derived(endsAt ? now >= endsAt : count >= of * LATE_SHARE)
  const named = (table: number): string =>
    awaited.length > MOST_NAMED ? `${table}` : `${table} (${round.tables[table - 1]?.players.join(', ')})`
</script>

<section class="panel row" aria-label="At a glance">
  <b class={['display count', { good: !awaited.length }]}>{count} of {of} in</b>
  <div class="grow stack">
    <div class="row lamps">
      {#each round.tables as { players, result, played, game }, index (index)}
        {const calling = $derived(director.calls.some((call) => call.game === game))}
        {const state = $derived(
          calling ? 'calling' : result ? 'in' : played ? 'unconfirmed' : late ? 'late' : 'playing'
        )}
        {#if players.length}
          <button
            class={state}
            aria-label="Go to table {index + 1}: {state}"
            onclick={() => document.getElementById(`table-${index + 1}`)?.scrollIntoView({ block: 'center' })}
          >
            {index + 1}{{ calling: ' !', in: ' ✓', unconfirmed: ' ?', late: ' …', playing: '' }[state]}
          </button>
        {/if}
      {/each}
    </div>
    {#if late && awaited.length}
      <p class="bad">Late: {awaited.length > 1 ? 'tables' : 'table'} {awaited.map(named).join(', ')}</p>
    {/if}
  </div>
  {#if endsAt && awaited.length}<RoundClock {endsAt} size="4.2rem" />{/if}
</section>

<style>
  section {
    gap: 0.5rem 1.5rem;
    padding-block: 0.6rem;
  }
  .count {
    font-size: 2.2rem;
  }
  .stack,
  .lamps {
    gap: 0.25rem;
  }
  button {
    min-width: 2.8rem;
    padding: 0.2rem 0.4rem;
  }
  .in {
    background: #17663c;
    color: #fff;
  }
  .unconfirmed {
    background: var(--gold);
    color: #231a03;
  }
  .late,
  .calling {
    background: var(--bust);
    color: #fff;
  }
</style>
