<script lang="ts">
  import { RULE_SETS } from '../../../games/greed/rule-sets'
  import { type Game, GAME_TITLES, GAMES } from '../../../core/game'
  import { points } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import Choice from '../../parts/Choice.svelte'
  import { RULE_BOOK } from './rule-book'

  const open = $derived(app.view!.game?.state)
  let game = $state<Game>(app.view!.game?.state.game ?? 'greed')
  const inPlay = $derived(open?.game === game && open.game !== 'diddly-squat' ? open.rules : undefined)
</script>

<div class="page stack">
  <div class="row">
    <h1 class="grow">How to play</h1>
    <Choice
      label="Game"
      options={GAMES.map((one) => [one, GAME_TITLES[one]])}
      value={game}
      onchange={(one) => (game = one)}
    />
  </div>
  <div class="beside-picture">
    <ol class="panel stack">
      {#each RULE_BOOK[game] as [rule, ruling] (rule)}
        <li>
          {rule}
          {#if ruling}<span class="quiet"><b>Ruling:</b> {ruling}</span>{/if}
        </li>
      {/each}
    </ol>
    <div class="stack">
      {#each inPlay ? [inPlay] : RULE_SETS.filter((set) => set.game === game) as rules (rules.name)}
        <section class="panel">
          <h2>{inPlay ? 'Values in this game' : `Values: ${rules.name}`}</h2>
          <table>
            <tbody>
              {#each [...rules.combinations, { name: 'needed for a first score', points: rules.opening }] as { name, points: value } (name)}
                <tr><td>{name}</td><td class="number">{points(value)}</td></tr>
              {/each}
            </tbody>
          </table>
        </section>
      {/each}
      <p class="quiet">
        A ruling settles a point that the printed rules leave open. The games' names belong to their publishers.
      </p>
    </div>
  </div>
</div>

<style>
  ol {
    padding-left: 2.4rem;
  }
</style>
