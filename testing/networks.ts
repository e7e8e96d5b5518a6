import type { Networks } from '../src/main/vision/networks'

/** A decipherer with nothing to say leaves the reader's word. */
export const withoutDecipherer = (networks: Networks): Networks => ({
  ...networks,
  decipher: async (crops) => crops.map(() => ({ die: {}, ink: {} }))
})
