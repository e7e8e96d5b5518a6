import { execFile } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { CLI, croupier, fixture, hasFfmpeg, reference } from '../../../testing/files'
import { typed } from '../../../testing/games'
import { watchGame } from './watch'

const labelsAt = (path: string) => JSON.parse(readFileSync(path, 'utf8'))
const sorted = (rolls: string[][]) => rolls.map((dice) => [...dice].sort().join(' '))
const clips = readdirSync(fixture('clips'))
  .filter((name) => name.endsWith('.json'))
  .map((name) => [name.replace('.json', '.mp4'), labelsAt(fixture(`clips/${name}`))])

const watched = async (video: string, ...flags: string[]) => {
  const { stdout } = await promisify(execFile)(process.execPath, [CLI, 'watch', video, '--json', ...flags])
  return JSON.parse(stdout)
}

/** A new process spends half of a short clip on warming up, so most are watched in this one. */
async function watchedHere(video: string, game: string) {
  const { setup } = typed(`game ${game} / ${game === 'farkle' ? 'rules minimal / ' : ''}players A, B`)
  const printed = vi.spyOn(console, 'log').mockImplementation(() => undefined)
  onTestFinished(() => printed.mockRestore())
  await watchGame(video, setup, { json: true })
  return JSON.parse(printed.mock.lastCall![0])
}

async function expectRefereed(video: string, { game, rolls, scores, habits = [] }) {
  const rules = game === 'farkle' ? ['--rules', 'minimal'] : []
  const summary = habits.includes('out-of-view')
    ? await watched(video, '--game', game, '--players', 'A, B', '--kept-out-of-view', ...rules)
    : await watchedHere(video, game)
  expect(sorted(summary.rolls)).toEqual(sorted(rolls))
  expect(Object.values(summary.scores)).toEqual(Object.values(scores))
  // Every arm comes from one side, so it must ask whose throw follows six scoring dice in Farkle. It must also ask
  // about a die that is thrown again when it did not look cocked.
  const needed = Number(game === 'farkle' && habits.includes('all-six-score')) + Number(habits.includes('cocked'))
  expect(summary.questions, 'needed questions').toBeGreaterThanOrEqual(needed)
  expect(summary.questions - needed, 'needless questions').toBeLessThanOrEqual(1)
  // While a hand is in view, missing dice may be under it.
  const fouls = ['illegal-keep', 'early-stick', ...(habits.includes('hovering-hand') ? [] : ['too-few'])]
  expect(summary.fouls > 0).toBe(habits.some((habit) => fouls.includes(habit)))
}

describe.skipIf(!hasFfmpeg)('watch', () => {
  const shared = reference('clips/greed-rendered')
  test.skipIf(!shared)('referees the reference clip', () =>
    expectRefereed(join(shared!, 'game.mp4'), labelsAt(join(shared!, 'labels.json')))
  )

  test.each(clips)('referees %s', (name, labels) => expectRefereed(fixture(`clips/${name}`), labels))

  test('follows dice that are slammed under a cup and handed from player to player', async () => {
    const { rolls, scores } = labelsAt(fixture('films/dice-10/labels.json'))
    const players = Object.keys(scores).join(', ')
    const flags = ['--game', 'farkle', '--rules', 'minimal', '--players', players]
    const summary = await watched(fixture('films/dice-10/game.mp4'), ...flags)
    expect(sorted(summary.rolls)).toEqual(sorted(rolls))
    // Six scoring dice are followed by an arm from the same player's side, so whose throw it is needs no question.
    expect(summary).toMatchObject({ scores, questions: 0, fouls: 0 })
  })

  test('works out a raised round of Diddly-Squat with no question', async () => {
    const { scores, pot } = labelsAt(fixture('films/diddly-squat-4/labels.json'))
    const flags = ['--game', 'diddly-squat', '--chips', '36', '--players', Object.keys(scores).join(', ')]
    const summary = await watched(fixture('films/diddly-squat-4/game.mp4'), ...flags)
    expect(summary).toMatchObject({ scores, pot, questions: 0, fouls: 0 })
  })

  test('the clips cover every habit', () => {
    const keeps =
      'strip strip-and-throw in-place aside aside-and-throw out-of-view stick-in-strip stick-by-next-throw all-six-score'
    const accidents =
      'resting-hand nudge bump light knock same-faces cocked stray into-strip illegal-keep early-stick too-few hovering-hand shaky-camera'
    expect(new Set(clips.flatMap(([, { habits }]) => habits))).toEqual(new Set(`${keeps} ${accidents}`.split(' ')))
  })

  test('with --pieces, prints a line for each new thing that the table settles on', () => {
    const { json } = croupier(['watch', '--pieces', 'pips', '--json', fixture('clips/diddly-squat.mp4')])
    expect(json.map(({ dice }) => dice.map(({ face }) => face).join())).toEqual(['3', '4', '5', '2'])
    expect(json[0].time).toBeCloseTo(5.2, 0)
  })

  test('refuses a file that is no video', () => {
    expect(croupier(['watch', '--pieces', 'pips', fixture('photos/pieces.json')])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/not a video/)
    })
  })
})
