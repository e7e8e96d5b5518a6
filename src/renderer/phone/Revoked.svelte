<script lang="ts">
  import WholePageNotice from './WholePageNotice.svelte'
</script>

<WholePageNotice
  role="alert"
  heading="This code is no longer in use"
  hint="Scan the new one, under Phones on the computer."
/>
