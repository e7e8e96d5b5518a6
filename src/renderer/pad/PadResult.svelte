<script lang="ts">
  import { points } from '../../util/words'
  import { app } from '../lib/app.svelte'
  import type { LocalGame } from './local-game'
  import { pad } from './pad.svelte'

  const { game }: { game: LocalGame } = $props()
  const scores = $derived(game.typed ?? game.scores ?? [])
  const top = $derived(Math.max(...scores.map((score) => score ?? -Infinity)))
  let keeper = $state<string>()

  const takeBack = (): Promise<boolean> =>
    app.ask(async (host) => (game.slip ? pad.keeper.enterScores(undefined) : host.undo()))
  const confirm = (first: string, second: string): Promise<boolean> =>
    app.ask(async () => pad.keeper.confirm(first, second))
</script>

<section class="panel stack" aria-label="Result">
  <table>
    <tbody>
      {#each game.players as name, seat (name)}
        {const score = $derived(scores[seat] ?? null)}
        <tr class={{ top: score === top }}>
          <th scope="row">{name}</th>
          <td class="number">{score === null ? 'did not finish' : points(score)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if game.typed}
    <p>The director has typed this result, and it is the one that counts. If it is wrong, call the director.</p>
  {:else if game.life === 'confirmed'}
    <h2 class="good">✓ Confirmed. The director has this result.</h2>
  {:else if game.signed}
    <h2 class="bad">Confirmed here, but the director does not have it yet. Keep this page open.</h2>
  {:else}
    {#if keeper === undefined}
      <h2>Who kept the score?</h2>
      <div class="row">
        {#each game.players as name (name)}<button class="large grow" onclick={() => (keeper = name)}>
            {name}
          </button>{/each}
      </div>
    {:else}
      {const first = $derived(keeper)}
      <h2>{keeper}, pass the phone to another player</h2>
      {#each game.players.filter((name) => name !== keeper) as name (name)}
        <button class="large primary" onclick={() => confirm(first, name)}>I am {name}, and these are right</button>
      {/each}
    {/if}
    <p class="quiet">It does not count until a second player has confirmed it.</p>
    <button onclick={takeBack}>Not right: go back</button>
  {/if}
</section>

<style>
  table {
    font-size: 1.5rem;
  }
  .top {
    color: var(--accent);
    font-weight: 700;
  }
</style>
