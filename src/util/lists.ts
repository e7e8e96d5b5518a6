export type NonEmpty<T> = [T, ...T[]]

export const isNonEmpty = <T>(items: readonly T[]): items is NonEmpty<T> => items.length > 0

/** For an index that is in range by construction. One that is not is a fault in the program, and fails here at once. */
export function itemAt<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index]
  if (item === undefined) throw new RangeError(`A list of ${items.length} has no item ${index}.`)
  return item
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

export const mean = (values: readonly number[]): number => sum(values) / (values.length || 1)

export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index)

/** Takes one of `from` away for each of `taken`. */
export function without<T>(from: readonly T[], taken: readonly T[]): T[] {
  const rest = [...from]
  for (const item of taken) {
    const at = rest.indexOf(item)
    if (at >= 0) rest.splice(at, 1)
  }
  return rest
}

export const contains = <T>(whole: readonly T[], part: readonly T[]): boolean => without(part, whole).length === 0

export function subsets<T>(items: readonly T[]): T[][] {
  return range(2 ** items.length).map((mask) => items.filter((_, index) => (mask >> index) & 1))
}

/** The first item with the lowest cost. */
export function least<T>(items: Readonly<NonEmpty<T>>, cost: (item: T) => number): T
export function least<T>(items: readonly T[], cost: (item: T) => number): T | undefined
export function least<T>(items: readonly T[], cost: (item: T) => number): T | undefined {
  const costs = items.map(cost)
  return items[costs.indexOf(Math.min(...costs))]
}

/** Every item that shares the highest value. */
export function leaders<T>(items: readonly T[], value: (item: T) => number): T[] {
  const best = Math.max(...items.map(value))
  return items.filter((item) => value(item) === best)
}

/** The list as it goes round the table, from the one after `index` back to `index` itself. */
export const clockwiseFrom = <T>(items: readonly T[], index: number): T[] => [
  ...items.slice(index + 1),
  ...items.slice(0, index + 1)
]

export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0
}
