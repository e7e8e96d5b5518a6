<script lang="ts">
  import { untrack } from 'svelte'
  import type { DirectorView } from '../../../protocol/tournament'
  import { app } from '../../lib/app.svelte'
  import Choice from '../../parts/Choice.svelte'
  import Confirm from '../../parts/Confirm.svelte'
  import Entrants from './Entrants.svelte'
  import Network from './Network.svelte'
  import Rounds from './Rounds.svelte'
  import Standings from './Standings.svelte'

  const { director }: { director: DirectorView } = $props()

  const TABS = ['Players', 'Rounds', 'Standings', 'Network'] as const
  let tab = $state<(typeof TABS)[number]>(untrack(() => (director.tournament.played.length ? 'Rounds' : 'Players')))
</script>

<div class="row">
  <h1 class="grow clipped">{director.tournament.name}</h1>
  <Choice
    label="Part of the event"
    options={TABS.map((one) => [one, one])}
    value={tab}
    onchange={(one) => (tab = one)}
  />
  <Confirm
    label="End the event"
    warning="Hosting stops, and the seating and standings are deleted, so export them first. The games stay in History."
    onconfirm={() => app.ask((host) => host.leaveEvent())}
  />
</div>
{#if director.problem}<p class="bad" role="alert">{director.problem}</p>{/if}
{#if tab === 'Players'}
  <Entrants players={director.tournament.players} />
{:else if tab === 'Rounds'}
  <Rounds {director} />
{:else if tab === 'Standings'}
  <Standings {director} />
{:else}
  <Network {director} />
{/if}
