import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { croupier, fixture, scratch } from '../../../testing/files'

const RECORD =
  'game greed\nplayers Ann, Ben\ntarget 3000\nroll $ G R D D Eg\nkeep G D D\nroll R R R\nkeep R R R\nroll D $ $ R Eg Eb\nstick\n'

test('score', () => {
  expect(croupier(['score', 'greed', '$ G R D D Eg', '--json']).stdout).toBe(
    '{"points":250,"bust":false,"scoring":["G","D","D"]}\n'
  )
  expect(croupier(['score', 'Farkle', '1', '1', '1', '--rules', 'minimal']).stdout).toMatch(/^1,000 /)
  const piped = croupier(['score', 'farkle', '-', '--json'], {
    input: Buffer.from('\ufeff115234\r\n\r\n27\r\n2,3\r\n', 'utf16le')
  })
  expect(piped).toMatchObject({
    status: 1,
    json: [{ points: 250 }, { bust: true }],
    stderr: expect.stringMatching(/line 3: "7" is not a face/)
  })
})

test('solve and odds', () => {
  expect(croupier('solve --table 3,30 --hand 12,25 --die 4 --json'.split(' ')).json).toEqual([
    { distance: 0, hand: 12, table: 3, equation: '4 × 3 − 12' }
  ])
  expect(croupier('solve --table 3,30 --hand 11 --die 4'.split(' '))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no card 11/)
  })
  expect(croupier(['odds', 'greed', '--json']).json[0].pointsPerTurn).toBeCloseTo(410.72, 2)
})

test('replay, save and verify', () => {
  const file = join(scratch(), 'game')
  const rolls = [
    ['$', 'G', 'R', 'D', 'D', 'Eg'],
    ['R', 'R', 'R'],
    ['D', '$', '$', 'R', 'Eg', 'Eb']
  ]
  const summary = { game: 'greed', over: false, winners: [], next: 'Ben', scores: { Ann: 750, Ben: 0 }, rolls }
  expect(croupier(['replay', '-', '--json', '--save', file], { input: RECORD }).json).toEqual([summary])
  expect(croupier(['replay', file, '--json']).json).toEqual([summary])
  expect(croupier(['verify', file, '--json']).json).toMatchObject([
    { ...summary, fingerprint: expect.stringMatching(/^(\w{4}-){3}\w{4}$/) }
  ])
  writeFileSync(file, readFileSync(file, 'utf8').replace('"R","R","R"', '"G","G","G"'))
  expect(croupier(['verify', file])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/Event 3 .*altered/)
  })
  expect(croupier(['replay', '-'], { input: RECORD.replace('keep G D D', 'keep R') })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/line 5: Every kept die/)
  })
})

test('read reports a bad file among many, and reads the rest', () => {
  const [good, empty] = [fixture('photos/greed.jpg'), join(scratch(), 'empty.jpg')]
  writeFileSync(empty, '')
  const { status, json, stderr } = croupier(['read', '--pieces', 'greed', '--json', 'missing.jpg', good, empty, good])
  expect(status).toBe(1)
  expect(stderr).toMatch(/missing.jpg: There is no such file.*\n.*empty.jpg: The file is empty/)
  expect(json).toHaveLength(2)
  expect(json[0]).toMatchObject({ file: good, width: 1280, height: 720, sure: true, cards: [], chips: [] })
  expect(json[0].dice.map(({ face }) => face)).toEqual(['$', 'G', 'R', 'D', 'D', 'Eg'])
})

test('watch says when ffmpeg is missing', () => {
  const result = croupier(['watch', '--pieces', 'pips', fixture('clips/diddly-squat.mp4')], {
    env: { PATH: scratch() }
  })
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/needs ffmpeg/) })
})

test.each([
  'frobnicate',
  'score chess 111',
  'score farkle 111 --rules nope',
  'read a.jpg',
  'read --pieces coins a.jpg',
  'watch a.mp4',
  'solve --die 4',
  'serve --port 99999'
])('"%s" is a wrong call', (words) =>
  expect(croupier(words.split(' '))).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/error/) })
)

test('seat', () => {
  const seat = (input: string) => croupier('seat - --table-size 4 --rounds 2 --json'.split(' '), { input })
  expect(seat('Name\nAnn\nBen\nCy\nDi\nEd\nFlo\nGus').json).toMatchObject([
    {
      round: 1,
      tables: [
        ['Ann', 'Ben', 'Cy', 'Di'],
        ['Ed', 'Flo', 'Gus']
      ]
    },
    { round: 2 }
  ])
  expect(seat('Ann\nBen\nann')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/duplicate, on rows 1 and 3/)
  })
})
