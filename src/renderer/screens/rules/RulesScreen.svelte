<script lang="ts">
  import { ALL_GAMES, type GameName, gameNamed } from '../../../core/game'
  import { valueInWords } from '../../../core/options'
  import { houseRulesOf } from '../../../core/setup'
  import { app } from '../../lib/app.svelte'
  import GameChoice from '../../parts/GameChoice.svelte'

  const open = $derived(app.view.game?.setup)
  let game = $state<GameName>(app.view.game?.setup.game ?? ALL_GAMES[0].name)
  const { ruleBook, ruleSets = [] } = $derived(gameNamed(game))
  const valueTables = $derived(
    open?.game === game
      ? [{ heading: 'Values in this game', setup: open }]
      : ruleSets.map(({ name, setup }) => ({ heading: `Values: ${name}`, setup }))
  )
</script>

<div class="page stack">
  <div class="row">
    <h1 class="grow">How to play</h1>
    <GameChoice value={game} onchange={(one) => (game = one)} />
  </div>
  <div class="beside-picture">
    <ol class="panel stack">
      {#each ruleBook(gameNamed(game).blankSetup) as [rule, ruling] (rule)}
        <li>
          {rule}
          {#if ruling}<span class="quiet"><b>Ruling:</b> {ruling}</span>{/if}
        </li>
      {/each}
    </ol>
    <div class="stack">
      {#each valueTables as { heading, setup } (heading)}
        <section class="panel">
          <h2>{heading}</h2>
          <table>
            <tbody>
              {#each houseRulesOf(setup) as rule (rule.name)}
                <tr><td>{rule.label}</td><td class="number">{valueInWords(setup, rule)}</td></tr>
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
