import { setUp } from './setup.mjs'

setUp()
await import(new URL('../out/main/cli.js', import.meta.url).href)
