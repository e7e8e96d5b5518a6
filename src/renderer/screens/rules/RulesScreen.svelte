<script lang="ts">
  import { ALL_GAMES, type GameName, gameNamed } from '../../../core/game'
  import { valueInWords } from '../../../core/options'
  import { houseRulesOf } from '../../../core/setup'
  import { app } from '../../lib/app.svelte'
  import { lastSetup } from '../../lib/our-rules'
  import Choice from '../../parts/Choice.svelte'
  import Die from '../../parts/Die.svelte'
  import GameChoice from '../../parts/GameChoice.svelte'

  const open = $derived(app.view.game?.setup)
  let game = $state<GameName>(app.view.game?.setup.game ?? ALL_GAMES[0].name)
  const { ruleBook, ruleSets = [] } = $derived(gameNamed(game))
  const ours = $derived(
    open?.game === game ? { title: 'In this game', setup: open } : { title: 'Your rules', setup: lastSetup(game) }
  )
  let chosen = $derived((void game, ''))
  const { title, setup } = $derived(ruleSets.find(({ name }) => name === chosen) ?? ours)
  const rules = $derived(houseRulesOf(setup).filter((rule) => rule.get(setup)))
</script>

<div class="page stack">
  <div class="row">
    <h1 class="grow">How to play</h1>
    <GameChoice value={game} onchange={(one) => (game = one)} />
  </div>
  {#if ruleSets.length}
    <Choice
      label="Rule set"
      options={[['', ours.title], ...ruleSets.map((set): [string, string] => [set.name, set.title])]}
      value={chosen}
      onchange={(name) => (chosen = name)}
    />
  {/if}
  <div class="beside-picture">
    <ol class="panel stack">
      {#each ruleBook(setup) as [rule, ruling] (rule)}
        <li>
          {rule}
          {#if ruling}<span class="quiet"><b>Ruling:</b> {ruling}</span>{/if}
        </li>
      {/each}
    </ol>
    <div class="stack">
      {#if rules.length}
        <section class="panel" aria-label="Values">
          <h2>{title}</h2>
          <table>
            <tbody>
              {#each [...rules.filter(({ example }) => example), ...rules.filter(({ example }) => !example)] as rule (rule.name)}
                <tr>
                  <td>
                    <span class="row">
                      {#each rule.example ?? [] as face, index (index)}<Die {face} size={1.7} />{/each}
                      <span class={{ named: rule.example }}>{rule.label}</span>
                    </span>
                  </td>
                  <td class="number">{valueInWords(setup, rule)}</td>
                </tr>
              {/each}
            </tbody>
          </table>
        </section>
      {/if}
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
  td .row {
    gap: 2px;
  }
  .named {
    margin-left: 0.4rem;
  }
</style>
