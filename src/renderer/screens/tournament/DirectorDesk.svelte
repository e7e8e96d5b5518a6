<script lang="ts">
  import { untrack } from 'svelte'
  import type { DirectorView } from '../../../protocol/tournament'
  import { listed } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import Choice from '../../parts/Choice.svelte'
  import Confirm from '../../parts/Confirm.svelte'
  import Dialog from '../../parts/Dialog.svelte'
  import Cards from './Cards.svelte'
  import Champions from './Champions.svelte'
  import { changing } from './changing.svelte'
  import Entrants from './Entrants.svelte'
  import Network from './Network.svelte'
  import Problems from './Problems.svelte'
  import Rounds from './Rounds.svelte'
  import Standings from './Standings.svelte'

  const { director }: { director: DirectorView } = $props()

  const TABS = ['Players', 'Rounds', 'Standings', 'Cards', 'Network'] as const
  let tab = $state<(typeof TABS)[number]>(untrack(() => (director.tournament.played.length ? 'Rounds' : 'Players')))

  const away = $derived(director.stations.filter(({ online }) => !online).map(({ name }) => name))
  const ending = $derived(
    [
      !director.over && 'The event is not finished, and no more results can be taken once it ends.',
      director.problems.length > 0 && 'Something still needs your decision.',
      away.length > 0 && `Out of touch, and so not told: ${listed(away)}.`,
      'Hosting stops. History keeps the rounds, the standings and the games.'
    ]
      .filter(Boolean)
      .join(' ')
  )

  function goAhead(): void {
    void changing.warning?.goAhead()
    changing.warning = undefined
  }
</script>

<div class="row">
  <h1 class="grow clipped">{director.tournament.name}</h1>
  <Choice
    label="Part of the event"
    options={TABS.map((one) => [one, one])}
    value={tab}
    onchange={(one) => (tab = one)}
  />
  <Confirm label="End the event" warning={ending} onconfirm={() => app.ask((host) => host.leaveEvent())} />
</div>
{#if director.problem}<p class="bad" role="alert">{director.problem}</p>{/if}
{#if director.over}<Champions champions={director.champions} />{/if}
<Problems problems={director.problems} onfix={(action) => changing.act(action)} />
{#if tab === 'Players'}
  <Entrants tournament={director.tournament} />
{:else if tab === 'Rounds'}
  <Rounds {director} />
{:else if tab === 'Standings'}
  <Standings event={director} />
{:else if tab === 'Cards'}
  <Cards {director} />
{:else}
  <Network {director} />
{/if}
{#if changing.warning}
  <Dialog title="Change this table?" onclose={() => (changing.warning = undefined)}>
    <p>{changing.warning.text}</p>
    <button class="danger" onclick={goAhead}>Change the table</button>
  </Dialog>
{/if}
