import { expect, test } from 'vitest'
import { loadNetworks, tryEvery } from './networks'

test('trying every network runs all but the locator, which loading has opened', async () => {
  const networks = await loadNetworks()
  const untried = new Set(Object.keys(networks))
  const watched = Object.entries(networks).map(([name, run]) => [
    name,
    (...inputs) => (untried.delete(name), run(...inputs))
  ])
  await tryEvery(Object.fromEntries(watched))
  expect([...untried]).toEqual(['locate'])
})
