import { app } from './app.svelte'
import { blobUrl } from './files'

/** An address for a JPEG, which lasts as long as the component that asked for it. */
export function pictureUrl(jpeg: () => Uint8Array | undefined): { readonly url: string | undefined } {
  let url = $state<string>()
  $effect(() => {
    const bytes = jpeg()
    const made = (url = bytes && blobUrl(bytes))
    return () => made && URL.revokeObjectURL(made)
  })
  return {
    get url() {
      return url
    }
  }
}

/** A photo of the open game: undefined while it loads, and null if it has been deleted. */
export function storedPhoto(hash: () => string | undefined): { readonly jpeg: Uint8Array | null | undefined } {
  let jpeg = $state.raw<Uint8Array | null>()
  const wanted = $derived(hash())
  $effect(() => {
    const asked = wanted
    const arrive = (bytes: Uint8Array | null): void => void (asked === wanted && (jpeg = bytes))
    jpeg = asked ? undefined : null
    if (asked) app.host.photo(asked).then(arrive, () => arrive(null))
  })
  return {
    get jpeg() {
      return jpeg
    }
  }
}
