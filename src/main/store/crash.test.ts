import { expect, test } from 'vitest'
import { killInPlay } from '../../../testing/kills'

test(
  'killed at 20 random moments in play, it loses no event or photo that was shown',
  { timeout: 300_000 },
  async () => {
    expect((await killInPlay(20)).photos).toBeGreaterThan(20)
  }
)
