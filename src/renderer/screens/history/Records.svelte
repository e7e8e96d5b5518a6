<script lang="ts">
  import type { History } from '../../../protocol/view'
  import { points } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import Die from '../../parts/Die.svelte'

  const { history }: { history: History } = $props()
</script>

<div class="stack">
  <section class="panel">
    <h2>Players</h2>
    <table>
      <thead>
        <tr><th>Name</th><th class="number">Won</th><th class="number">Best turn</th><th class="number">Busts</th></tr>
      </thead>
      <tbody>
        {#each history.careers as { name, wins, games, bestTurn, busts, turns } (name)}
          <tr>
            <th scope="row">
              <button class="bare" onclick={() => app.go({ name: 'player', player: name })}>{name}</button>
            </th>
            <td class="number">{wins} of {games}</td>
            <td class="number">{bestTurn ? points(bestTurn) : '–'}</td>
            <td class="number">{turns ? `${Math.round((100 * busts) / turns)}%` : '–'}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
  {#each history.fairness as { counts, thrown, chiSquare, verdict } (counts[0]?.[0])}
    {const most = $derived(Math.max(...counts.map(([, count]) => count)))}
    <section class="panel stack">
      <h2>Are the dice fair?</h2>
      <div class="bars">
        {#each counts as [face, count] (face)}
          <div>
            <small>{points(count)}</small><span style:height="{(4 * count) / most}rem"></span><Die {face} size={2} />
          </div>
        {/each}
      </div>
      <p>{verdict} <span class="quiet">{points(thrown)} dice thrown; chi-square {chiSquare.toFixed(1)}.</span></p>
    </section>
  {/each}
</div>

<style>
  .bare {
    padding: 0;
    text-align: left;
    text-decoration: underline;
    color: var(--accent);
  }
  .bars {
    display: flex;
    justify-content: space-around;
    align-items: end;
    text-align: center;
  }
  .bars div > span {
    display: block;
    margin-bottom: 0.3rem;
    border-radius: 0.3rem;
    background: var(--gold);
  }
</style>
