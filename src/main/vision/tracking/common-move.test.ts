import { expect, test } from 'vitest'
import { seeded } from '../../../../testing/play'
import { distance } from '../../../protocol/geometry'
import { range } from '../../../util/lists'
import { commonMove } from './common-move'

const { below } = seeded(1)
const steps = (count: number, move) =>
  range(count)
    .map(() => [below(320), below(180)])
    .map((from) => ({ from, to: move(from) }))

const still = (place) => place
const lost = ([x, y]) => [x + below(60) - 30, y + below(60) - 30]
const shifted = ([x, y]) => [x + 5, y - 3]
const turned = ([x, y]) => [x - 0.05 * (y - 90), y + 0.05 * (x - 160)]
const zoomed = ([x, y]) => [x * 1.04, y * 1.04]

test.each([shifted, turned, zoomed])('%o is found among landmarks that were lost, and a caption', (move) => {
  const found = commonMove([...steps(20, move), ...steps(10, lost), ...steps(30, still)])
  expect(distance(found([300, 20]), move([300, 20]))).toBeLessThan(0.5)
})

test.each([
  ['one die slides', [...steps(4, shifted), ...steps(20, still)]],
  ['nothing agrees', steps(30, lost)],
  ['the picture only trembles', steps(30, ([x, y]) => [x + 0.1, y])]
])('there is no common move when %s', (_, all) => expect(commonMove(all)).toBeUndefined())
