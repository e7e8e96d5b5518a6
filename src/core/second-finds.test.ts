import { expect, test } from 'vitest'
import { sighting } from '../../testing/table'
import { isDoubtful } from './die-doubts'
import { withLatest } from './known-tracks'
import { withoutPartSightings, withSideFacesDoubted } from './second-finds'

test('one end of a card that lies there is no second card, and a card that overlaps it is', () => {
  const cardsWith = (box: number[]) => {
    const seen = sighting('y10@4,4 y9@9,4')
    seen.tracks[0].reading.box = [600, 320, 130, 180]
    seen.tracks[1].reading.box = box
    return withLatest([], seen, 'card').map(({ reading }) => reading.number)
  }
  expect(cardsWith([600, 390, 135, 110])).toEqual([10])
  expect(cardsWith([640, 390, 130, 180])).toEqual([10, 9])
})

test('of two finds of one card, the one that lasts is kept', () => {
  const seen = sighting('b35@4,4 b35@4.1,4')
  const [sliding, rested] = seen.tracks
  const known = withLatest([], seen, 'card')
  expect(known.map(({ id }) => id)).toEqual([sliding.id])
  const later = { ...seen, tracks: [{ ...rested, lastSeen: rested.lastSeen + 500 }] }
  expect(withLatest(known, later, 'card').map(({ id }) => id)).toEqual([rested.id])
})

test('a second track of a hidden die is forgotten once the first is found again', () => {
  const seen = sighting('G*4,4 G*4.1,4')
  const hidden = { ...seen.tracks[0], status: 'hidden', since: 1000, lastSeen: 2000 }
  const second = { ...seen.tracks[1], status: 'gone', since: 3000, lastSeen: 4000 }
  const known = withLatest([], { ...seen, tracks: [hidden, second] }, 'die')
  expect(known).toHaveLength(2)
  const foundAgain = { ...hidden, status: 'lying', lastSeen: 5000 }
  expect(withLatest(known, { ...seen, tracks: [foundAgain] }, 'die')).toEqual([foundAgain])
})

test('a die that is lost lies on for as long as a second find of it does, and no longer', () => {
  const seen = sighting('1*4,4 1@4.1,4')
  const lost = { ...seen.tracks[0], status: 'gone', since: 1000, lastSeen: 3000, goneAt: 3100 }
  const second = { ...seen.tracks[1], since: 1500, lastSeen: 5000 }
  const known = withLatest([lost], { ...seen, tracks: [second] }, 'die')
  expect(known).toEqual([{ ...lost, status: 'lying', lastSeen: 5000, goneAt: undefined }])
  const pickedUp = { ...second, status: 'gone', lastSeen: 6000, goneAt: 6200 }
  expect(withLatest(known, { ...seen, tracks: [pickedUp] }, 'die')).toEqual([{ ...lost, lastSeen: 6000, goneAt: 6200 }])
  expect(withLatest(known, { ...seen, tracks: [] }, 'die')).toEqual([{ ...lost, lastSeen: 5000, goneAt: seen.time }])
})

test('a die that another half hides is kept though its face is doubtful, and a faint find there is not', () => {
  const diceWith = (presence: number) => {
    const seen = sighting('1*4,4 4?*4,4.55')
    seen.tracks[1].presence = presence
    return withLatest([], seen, 'die').length
  }
  expect([diceWith(1), diceWith(0.6)]).toEqual([2, 1])
})

test('a die just in front of another is asked about if it seems to show the same face', () => {
  const doubtful = (faces: string) => withSideFacesDoubted(sighting(faces).tracks).map(isDoubtful)
  expect(doubtful('6*4,4 6*4,4.4')).toEqual([false, true])
  expect(doubtful('6*4,4 6*4,4.52')).toEqual([false, false])
  expect(doubtful('6*4,4 1*4,4.4')).toEqual([false, false])
})

test('a doubtful die is forgotten for the sure one in its place, unless that place was seen bare between them', () => {
  const facesLeft = (earliest: number) => {
    const [part, whole] = sighting('2?*4,4 3*4,4.2').tracks
    const dice = [
      { ...part, status: 'gone', since: 2000, lastSeen: 2700 },
      { ...whole, earliest, since: 2750 }
    ]
    return withoutPartSightings(dice).map(({ reading }) => reading.face)
  }
  expect(facesLeft(1500)).toEqual(['3'])
  expect(facesLeft(2700)).toEqual(['2', '3'])
})

test('a card that was also found as it slid to rest is one card, if that find is doubtful', () => {
  const numbersIn = (text: string) => withLatest([], sighting(text), 'card').map(({ reading }) => reading.number)
  expect(numbersIn('b16?@4,4 b15@4.2,4')).toEqual([15])
  expect(numbersIn('b16?@4,4 b15@4.5,4')).toEqual([16, 15])
})

test('a card is kept when one end of it, which reads the same, is seen for longer', () => {
  const seen = sighting('y20@4,4 y20@9,4')
  const [whole, end] = seen.tracks
  whole.reading.box = [600, 320, 130, 180]
  end.reading.box = [600, 360, 130, 125]
  end.lastSeen += 500
  expect(withLatest([], seen, 'card').map(({ id }) => id)).toEqual([whole.id])
})

test('a die that shows a face of its own from just behind another is kept, and an unclear find below one is not', () => {
  const diceIn = (view: string) => {
    const seen = sighting(view)
    seen.tracks[1].chances = { [seen.tracks[1].reading.face]: 1 }
    return withLatest([], seen, 'die').length
  }
  expect(['6*4,4 4/*4,3.7', '6*4,4 6/*4,3.7', '6*4,4 4/*4,4.3'].map(diceIn)).toEqual([2, 1, 1])
})

test('two dice with one face that lie one behind the other are both kept, and two finds side by side are one', () => {
  const diceIn = (view: string) => withLatest([], sighting(view), 'die').length
  expect(['6*4,4 6*4,4.33', '6*4,4 6*4.33,4', '6*4,4 6*4,4.2'].map(diceIn)).toEqual([2, 1, 1])
})

test('a sure die is forgotten for another that is uncovered in its place, only if it had a single look', () => {
  const facesLeft = (looks: number) => {
    const [part, whole] = sighting('2*4,4 3*4,4.1').tracks
    const dice = [
      { ...part, looks, status: 'gone', since: 2000, lastSeen: 2400 },
      { ...whole, earliest: 1000, since: 2600 }
    ]
    return withoutPartSightings(dice).map(({ reading }) => reading.face)
  }
  expect([facesLeft(1), facesLeft(2)]).toEqual([['3'], ['2', '3']])
})

test('two like dice whose boxes are drawn together stay two, if they have long lain apart', () => {
  const diceAfter = (ms: number) => {
    const lyingFor = (view: string) => {
      const seen = sighting(view)
      return { ...seen, tracks: seen.tracks.map((track) => ({ ...track, since: 1000, lastSeen: 1000 + ms })) }
    }
    return withLatest(withLatest([], lyingFor('R*4,4 R*4.4,4.4'), 'die'), lyingFor('R*4,4 R*4.2,4.15'), 'die').length
  }
  expect([diceAfter(300), diceAfter(2000)]).toEqual([1, 2])
})

test('the side of a die, found inside it and read by its top, is no second die, and one behind it is', () => {
  const countWith = (box: number[]) => {
    const seen = sighting('2*4,4 2*9,4')
    seen.tracks[0].reading.box = box
    seen.tracks[1].reading.box = [550, 90, 60, 74]
    return withLatest([], seen, 'die').length
  }
  expect(countWith([558, 126, 44, 36])).toBe(1)
  expect(countWith([558, 88, 44, 36])).toBe(2)
})
