<script lang="ts">
  import { titleOf } from '../../../core/game'
  import type { PlayerRecord } from '../../../core/statistics'
  import { counted, points } from '../../../util/words'
  import { app } from '../../lib/app.svelte'

  const { name }: { name: string } = $props()
  let records = $state.raw<PlayerRecord[]>([])
  $effect(() => {
    const asked = name
    app.load(async (host) => (records = await host.playerRecords(asked)))
  })

  function headToHead({ name: rival, ahead, behind, level }: PlayerRecord['rivals'][number]): string {
    const ties = level ? `, with ${counted(level, 'tie')}` : ''
    if (ahead === behind) return `Level with ${rival}, at ${counted(ahead, 'game')} each${ties}.`
    const tally = `${counted(Math.max(ahead, behind), 'game')} to ${Math.min(ahead, behind)}`
    return `${ahead > behind ? 'Leads' : 'Trails'} ${rival} by ${tally}${ties}.`
  }
</script>

<div class="page stack">
  <div class="row">
    <h1 class="grow">{name}</h1>
    <button onclick={() => app.go({ name: 'history' })}>All games</button>
  </div>
  <div class="columns">
    {#each records as { game, games, wins, bestScore, bestTurn, busts, turns, rivals } (game)}
      <section class="panel stack" aria-label={titleOf(game)}>
        <h2>{titleOf(game)}</h2>
        <p class="display won">{games ? `Won ${wins} of ${counted(games, 'game')}` : 'No game finished yet'}</p>
        <p>
          {#if games}Best final score: {points(bestScore)}.{/if}
          {#if bestTurn}Best turn: {points(bestTurn)}.{/if}
          {#if turns}Went bust in {busts} of {counted(turns, 'turn')}.{/if}
        </p>
        {#if rivals.length}<h3>Head to head, by who finished with more</h3>{/if}
        {#each rivals as rival (rival.name)}
          <div>
            <p>{headToHead(rival)}</p>
            <div class="share" aria-hidden="true">
              <span style:flex={rival.ahead + rival.level / 2}></span><i style:flex={rival.behind + rival.level / 2}
              ></i>
            </div>
          </div>
        {/each}
      </section>
    {/each}
  </div>
</div>

<style>
  .won {
    font-size: 2rem;
    color: var(--accent);
  }
  .share {
    display: flex;
    height: 0.4rem;
    border-radius: 1rem;
    overflow: hidden;
    background: var(--line);
  }
  .share span {
    background: var(--gold);
  }
</style>
