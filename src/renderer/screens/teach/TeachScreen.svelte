<script lang="ts">
  import { LONGEST_NAME } from '../../../core/names'
  import { FAMILY_DETAILS, PIECE_FAMILIES, type PieceFamily } from '../../../core/pieces'
  import { counted } from '../../../util/words'
  import { app } from '../../lib/app.svelte'
  import Choice from '../../parts/Choice.svelte'
  import Confirm from '../../parts/Confirm.svelte'
  import Lesson from './Lesson.svelte'

  const { suggested = PIECE_FAMILIES[0] }: { suggested?: PieceFamily } = $props()
  let name = $state('')
  let family = $derived(suggested)
  let teaching = $state(false)

  function begin(event: SubmitEvent): void {
    event.preventDefault()
    teaching = true
  }
</script>

<div class="page stack">
  <h1>Teach it my set</h1>
  {#if teaching}
    <!-- Under a name already in use, the lesson adds to that set: one box can hold both cards and a die. -->
    <Lesson name={name.trim()} {family} ondone={() => (teaching = false)} />
  {:else}
    <div class="columns">
      <form class="panel stack" onsubmit={begin}>
        <p>If your pieces read badly, show each face or card once. Use the table and the light that you play with.</p>
        <label class="stack">
          Name of the set <input
            required
            pattern=".*\S.*"
            maxlength={LONGEST_NAME}
            placeholder="The 1989 box"
            bind:value={name}
          />
        </label>
        <Choice
          label="Pieces"
          options={PIECE_FAMILIES.map((one) => [one, FAMILY_DETAILS[one].title])}
          value={family}
          onchange={(one) => (family = one)}
        />
        <button class="primary large">Begin</button>
      </form>
      <section class="panel stack" aria-label="Sets">
        <h2>The set in use</h2>
        <label class="row">
          <input
            type="radio"
            name="set"
            checked={app.settings.taughtSet === null}
            onchange={() => app.change({ taughtSet: null })}
          /> None: the stock model alone
        </label>
        {#each app.view.sets as set (set.id)}
          <div class="row">
            <label class="row grow">
              <input
                type="radio"
                name="set"
                checked={app.settings.taughtSet === set.id}
                onchange={() => app.change({ taughtSet: set.id })}
              />
              <span>{set.name} <small class="quiet">{counted(set.examples, 'example')}</small></span>
            </label>
            <Confirm
              label="Forget"
              warning="Everything learnt for {set.name} will be deleted."
              onconfirm={() => app.ask((host) => host.forgetSet(set.id))}
            />
          </div>
        {/each}
      </section>
    </div>
  {/if}
</div>
