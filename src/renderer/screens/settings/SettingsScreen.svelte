<script lang="ts">
  import { brief } from '../../../core/calling'
  import { app } from '../../lib/app.svelte'
  import { localVoice, say } from '../../lib/caller'
  import Choice from '../../parts/Choice.svelte'
  import Toggle from '../../parts/Toggle.svelte'
  import YourData from '../safety/YourData.svelte'

  let voice = $state.raw(localVoice())
  $effect(() => {
    speechSynthesis.onvoiceschanged = () => (voice = localVoice())
    return () => (speechSynthesis.onvoiceschanged = null)
  })
</script>

<div class="page stack">
  <h1>Settings</h1>
  <div class="columns">
    <section class="panel stack">
      <h2>At the table</h2>
      <Toggle setting="cameraOn" label="Watch with the camera" />
      <Toggle
        setting="keptOutOfView"
        label="Kept dice may be taken out of view"
        hint="It then cannot tell a kept die from one that rolled away."
      />
      <Toggle setting="coach" label="Coach" hint="Shows the chance of a bust, and the best play for points." />
      <div class="row">
        <button onclick={() => app.go({ name: 'camera' })}>Camera set-up</button>
        <button onclick={() => app.go({ name: 'teach' })}>Teach it my set</button>
        <button disabled={!app.settings.gesturesKnown.length} onclick={() => app.change({ gesturesKnown: [] })}>
          Show the tips again
        </button>
      </div>
    </section>
    <section class="panel stack">
      <h2>Sound and look</h2>
      <Toggle
        setting="caller"
        label="Call the scores aloud"
        hint={voice ? undefined : 'This computer has no English voice installed, so the caller is silent.'}
      />
      <Choice
        label="How much the caller says"
        options={[
          ['brief', 'Brief: totals and turns'],
          ['full', 'Full: the dice too']
        ]}
        value={app.settings.callerDetail}
        onchange={(callerDetail) => app.change({ callerDetail })}
      />
      {#if voice}<button onclick={() => say([brief('You have 650 at risk, with 2 dice left.')])}>
          Hear the caller
        </button>{/if}
      <Toggle setting="sounds" label="Sounds" />
      <Choice
        label="Theme"
        options={[
          ['system', 'As the system'],
          ['light', 'Light'],
          ['dark', 'Dark']
        ]}
        value={app.settings.theme}
        onchange={(theme) => app.change({ theme })}
      />
    </section>
    <YourData />
  </div>
</div>
