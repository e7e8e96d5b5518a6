export const points = (value: number): string => value.toLocaleString('en')

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`

export const diceCount = (count: number): string => counted(count, 'die', 'dice')

export const listed = (items: readonly string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string =>
  new Intl.ListFormat('en-GB', { type }).format(items)

/** Typed text, made safe to repeat in a message. */
export function quoted(text: string): string {
  const plain = text.replace(/\p{Cc}/gu, '?')
  return `"${plain.length > 40 ? `${plain.slice(0, 40)}…` : plain}"`
}
