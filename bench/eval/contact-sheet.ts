import { toJpeg } from '../../src/main/vision/codecs'
import { cv, type Picture, pictureOf, withMats } from '../../src/main/vision/opencv'
import { fitWithin, scaled } from '../../src/protocol/geometry'
import type { Reading } from '../../src/protocol/reading'
import { isWrong, type Pairing } from './compare'

const TILE = 480
const COLUMNS = 4
export const MOST_TILES = 24

/** One photo, with wrong pieces in red, doubtful ones in amber and the rest in green. */
export function tile(picture: Picture, name: string, reading: Reading, pairings: Pairing[]): Picture {
  return withMats((mats) => {
    const { width, height } = fitWithin(picture.width, picture.height, TILE)
    const small = mats.resized(mats.of(picture), width, height)
    const write = (text: string, x: number, y: number, colour: number[]): void => {
      cv.putText(small, text, new cv.Point(x, y), cv.FONT_HERSHEY_SIMPLEX, 0.45, [0, 0, 0, 255], 3)
      cv.putText(small, text, new cv.Point(x, y), cv.FONT_HERSHEY_SIMPLEX, 0.45, colour, 1)
    }
    for (const piece of [...reading.dice, ...reading.cards, ...reading.chips]) {
      const [x, y, across, down] = scaled(piece.box, width / picture.width)
      const colour = piece.sure ? [0, 230, 0, 255] : [255, 190, 0, 255]
      cv.rectangle(small, new cv.Point(x, y), new cv.Point(x + across, y + down), colour, 1)
      const mark = 'face' in piece ? piece.face : 'count' in piece ? piece.count : piece.number
      if (piece.doubt) write(`${mark} ${piece.doubt} ${piece.confidence.toFixed(2)}`, x, y + down + 12, colour)
    }
    pairings.filter(isWrong).forEach(({ truth, read, box }, index) => {
      const [x, y] = box ? scaled(box, width / picture.width) : [4, 34 + 16 * index]
      write(`${truth} as ${read}`, x, y - 3, [255, 90, 90, 255])
    })
    write(`${name}${reading.sure ? '' : ' (asked)'}`, 4, 14, [255, 255, 255, 255])
    return pictureOf(small)
  })
}

export function contactSheet(tiles: Picture[]): Promise<Uint8Array> {
  const rowHeight = Math.max(...tiles.map((one) => one.height))
  const [width, height] = [TILE * Math.min(COLUMNS, tiles.length), rowHeight * Math.ceil(tiles.length / COLUMNS)]
  const data = new Uint8Array(width * height * 4)
  tiles.forEach((one, index) => {
    const corner = Math.floor(index / COLUMNS) * rowHeight * width + (index % COLUMNS) * TILE
    for (let row = 0; row < one.height; row++)
      data.set(one.data.subarray(row * one.width * 4, (row + 1) * one.width * 4), (corner + row * width) * 4)
  })
  return toJpeg({ width, height, data })
}
