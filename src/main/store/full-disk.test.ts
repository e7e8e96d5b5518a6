import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { root, scratch } from '../../../testing/files'

/** Runs a command with a small disk of its own at this folder, in a namespace that nothing else sees. */
const onSmallDisk = (folder: string, ...command: string[]) =>
  spawnSync('unshare', ['-rm', 'sh', '-c', 'mount -t tmpfs -o size=40m none "$0" && exec "$@"', folder, ...command], {
    cwd: root,
    encoding: 'utf8'
  })

const isPossible = onSmallDisk(scratch(), 'true').status === 0
if (!isPossible) console.warn('SKIPPED: the test of a full disk, which needs Linux and `unshare -rm`')

test.skipIf(!isPossible)('on a full disk, games can be read and photos deleted', { timeout: 60_000 }, () => {
  const folder = scratch()
  const { stdout, stderr } = onSmallDisk(
    folder,
    process.execPath,
    '--import',
    'tsx',
    join(root, 'testing/full-disk.ts'),
    folder
  )
  expect(stdout, stderr).not.toBe('')
  const seen = JSON.parse(stdout)
  expect(seen.current).toEqual({
    games: 1,
    photo: true,
    refusal: expect.stringMatching(/disk is full/),
    playsAfter: true
  })
  expect(seen.freedBytes).toBeGreaterThan(19_000_000)
  expect(seen.older).toEqual({ games: 1, photo: true, problem: expect.stringMatching(/full.*nothing is saved/) })
})
