import { itemAt } from '../../util/lists'

const COLOURS = [
  '#e8a800',
  '#2f8fe0',
  '#e2574c',
  '#2fa866',
  '#a673e6',
  '#e0782a',
  '#1fb5b5',
  '#e066a8',
  '#8fb12a',
  '#6c7ff2',
  '#b08968',
  '#8a8f98'
]

/** For a seat's marks and bars. Text never depends on it, since the name is always beside it. */
export const colourOf = (seat: number): string => itemAt(COLOURS, Math.max(0, seat) % COLOURS.length)

const ON_ONE_LINE = 14
/** Scripts with square characters take about twice the width of Latin letters, and so do M and W nearly. */
const widthOf = (text: string): number =>
  text.length + (text.match(/[\u2e80-\uffff]/g)?.length ?? 0) + (text.match(/[MWmw]/g)?.length ?? 0) / 2

/** How many letters wide a name needs to be shown whole: on one line if it is short, and otherwise on two. */
export function lettersAcross(name: string): number {
  if (widthOf(name) <= ON_ONE_LINE) return widthOf(name)
  const breaks = [...name.matchAll(/ /g)].map(({ index }) =>
    Math.max(widthOf(name.slice(0, index)), widthOf(name.slice(index + 1)))
  )
  return Math.min(widthOf(name), ...breaks)
}
