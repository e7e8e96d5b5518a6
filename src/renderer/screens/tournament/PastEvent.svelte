<script lang="ts">
  import { scoresInWords } from '../../../core/tournament/problems'
  import { roundTitle } from '../../../core/tournament/tables'
  import type { EventView } from '../../../protocol/tournament'
  import { app } from '../../lib/app.svelte'
  import { openGame } from '../../lib/opening'
  import Confirm from '../../parts/Confirm.svelte'
  import Dialog from '../../parts/Dialog.svelte'
  import Champions from './Champions.svelte'
  import Problems from './Problems.svelte'
  import Standings from './Standings.svelte'

  const { event, onclose }: { event: EventView; onclose: () => void } = $props()
  const { id, tournament, keys } = $derived(event)
  const directed = $derived(app.view.director?.id === id)

  async function carryOn(): Promise<void> {
    if (directed || (await app.ask((host) => host.resumeEvent(id)))) app.go({ name: 'tournament' })
  }

  async function remove(): Promise<void> {
    if (await app.ask((host) => host.deleteEvent(id))) onclose()
  }
</script>

<div>
  <Dialog title={tournament.name} {onclose}>
    {#if event.over}<Champions champions={event.champions} />{/if}
    {#if !tournament.ended}<button class="primary" onclick={carryOn}>Carry on directing it here</button>{/if}
    <Problems problems={event.problems} />
    <Standings {event} />
    {#each tournament.played as { tables, byes }, round (round)}
      <section aria-label={roundTitle(tournament, round)}>
        <h2>{roundTitle(tournament, round)}</h2>
        <table>
          <tbody>
            {#each tables as { players, result, played, slip, game = '' }, index (index)}
              {const key = $derived(keys[game])}
              {#if players.length}
                <tr>
                  <th scope="row">Table {index + 1}</th>
                  <td>{result ? scoresInWords(players, result.scores) : `${players.join(', ')}: no result`}</td>
                  <td class="number">
                    {#if played && !slip && key !== undefined}
                      <button onclick={() => openGame(key, 'timeline')}>Its rolls</button>
                    {/if}
                  </td>
                </tr>
              {/if}
            {/each}
            {#if byes.length}<tr><th scope="row">Bye</th><td colspan="2">{byes.join(', ')}</td></tr>{/if}
          </tbody>
        </table>
      </section>
    {/each}
    <Confirm
      label="Delete the event"
      warning="Its rounds and standings go for good. Its games stay."
      onconfirm={remove}
    />
  </Dialog>
</div>

<style>
  div > :global(dialog) {
    width: min(60rem, 94vw);
  }
  th {
    width: 6rem;
  }
  td button {
    padding-block: 0;
  }
  @media print {
    div > :global(dialog) {
      position: static;
      max-height: none;
      border: 0;
      background: none;
      box-shadow: none;
    }
    div > :global(dialog::backdrop) {
      background: none;
    }
  }
</style>
