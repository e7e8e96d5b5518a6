import { afterAll } from 'vitest'
import { removeScratch } from './files'

// Vitest ends its workers with no 'exit' event.
afterAll(removeScratch)
