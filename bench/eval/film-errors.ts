import { type Move, scoresOf, type Setup, start, step } from '../../src/core/game'
import { itemAt, least, range, without } from '../../src/util/lists'

/** Each roll, with the decision before it, as text that is equal when they would score alike in any order. */
export function rollsIn(moves: readonly Move[]): string[] {
  const words = moves.map((move) => [move.type, ...('dice' in move ? [...move.dice].sort() : [])].join(' '))
  return words.flatMap((word, index) => {
    const before = words[index - 1] ?? 'roll'
    return word.startsWith('roll') ? [before.startsWith('roll') ? word : `${before}, ${word}`] : []
  })
}

/** What each finished round of Diddly-Squat did to each player's chips. */
export function roundsIn(setup: Setup, moves: readonly Move[]): string[] {
  let state = start(setup)
  let opening = scoresOf(state)
  return moves.flatMap((move) => {
    const wasUnderWay = state.phase !== 'deal'
    state = step(state, move)
    if (!wasUnderWay || !['deal', 'over'].includes(state.phase)) return []
    const change = scoresOf(state).map(([, chips], seat) => chips - itemAt(opening, seat)[1])
    opening = scoresOf(state)
    return [change.join()]
  })
}

export interface Mistake {
  /** Of the true step that it is at, or before. */
  index: number
  truth?: string
  recorded?: string
}

const partsOf = (roll: string): { decision: string; faces: string[] } => {
  const [decision = '', faces = ''] = roll.split('roll ')
  return { decision, faces: faces.split(' ') }
}

/** Where only faces were misread, a question about a die that was read right warns nobody. */
export function concernsTheDie({ truth, recorded }: Mistake, faceAskedAbout: string): boolean {
  if (truth === undefined || recorded === undefined) return true
  const [right, wrong] = [partsOf(truth), partsOf(recorded)]
  if (right.decision !== wrong.decision || right.faces.length !== wrong.faces.length) return true
  return without(wrong.faces, right.faces).includes(faceAskedAbout)
}

/** The fewest changes, removals and additions that make the record true. */
export function mistakesIn(truth: readonly string[], recorded: readonly string[]): Mistake[] {
  let row = range(recorded.length + 1).map((count) =>
    recorded.slice(0, count).map((one): Mistake => ({ index: 0, recorded: one }))
  )
  for (const [index, wanted] of truth.entries()) {
    const above = row
    row = [[...itemAt(above, 0), { index, truth: wanted }]]
    for (const [at, got] of recorded.entries()) {
      const matched = [...itemAt(above, at), ...(got === wanted ? [] : [{ index, truth: wanted, recorded: got }])]
      const missed = [...itemAt(above, at + 1), { index, truth: wanted }]
      const imagined = [...itemAt(row, at), { index, recorded: got }]
      row.push(least([matched, missed, imagined], ({ length }) => length))
    }
  }
  return itemAt(row, recorded.length)
}
