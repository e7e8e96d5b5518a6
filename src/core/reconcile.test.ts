import { expect, test } from 'vitest'
import { seeded } from '../../testing/play'
import { range } from '../util/lists'
import { type Belief, reconcile, type Recorded } from './reconcile'

const belief = (key: number, move: string, asked = false): Belief<string> => ({
  keys: [key],
  moves: [move],
  boxes: [],
  inView: true,
  questions: asked ? [{ piece: 0, others: [] }] : []
})
const blank = { questions: [], nextSeq: 0 }

test('a belief that stands makes no event, and one that changes makes one revision', () => {
  const { recorded, findings } = reconcile([], [belief(1, 'a'), belief(2, 'b')], blank)
  const book = { questions: [], nextSeq: 2 }
  expect(findings.map(({ type }) => type)).toEqual(['play', 'play'])
  expect(reconcile(recorded, [belief(1, 'a'), belief(2, 'b')], book).findings).toEqual([])
  expect(reconcile(recorded, [belief(1, 'c')], book).findings).toMatchObject([
    {
      type: 'revision',
      changes: [
        { seq: 0, moves: ['c'] },
        { seq: 1, moves: [] }
      ]
    }
  ])
})

test.each(range(40))('whatever is believed in turn, the events leave the record saying just that (seed %i)', (seed) => {
  const { below } = seeded(seed)
  const log: string[][] = []
  let recorded: Recorded<string>[] = []
  for (let round = 0; round < 12; round++) {
    const beliefs = range(6)
      .filter(() => below(4))
      .map((key) => belief(key, `${key}${below(2)}`, !below(5)))
    const result = reconcile(recorded, beliefs, { questions: [], nextSeq: log.length })
    for (const finding of result.findings) {
      log.push(finding.type === 'play' ? finding.moves : [])
      if (finding.type === 'revision') for (const { seq, moves } of finding.changes) log[seq] = moves
    }
    recorded = result.recorded
    expect(log.flat()).toEqual(beliefs.flatMap(({ moves }) => moves))
    expect(reconcile(recorded, beliefs, { questions: [], nextSeq: log.length }).findings).toEqual([])
  }
})
