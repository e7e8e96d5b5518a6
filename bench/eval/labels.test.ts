import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratch } from '../../testing/files'
import { sourcesIn } from './labels'

test.each([
  [['3', 'other'], 'pips'],
  [['Eg', 'other'], 'greed']
])('photos of the faces %j are read as %s', (faces, pieces) => {
  const folder = scratch()
  const photos = [{ file: 'one.jpg', view: 'top', dice: faces.map((face) => ({ face })) }]
  writeFileSync(join(folder, 'labels.json'), JSON.stringify({ photos }))
  expect(sourcesIn(folder)[0].pieces).toBe(pieces)
})
