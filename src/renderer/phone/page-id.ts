/** Tells this page from any other that has the same code. */
export const PAGE_ID = crypto.getRandomValues(new Uint32Array(2)).join('_')
