import Fraction from 'fraction.js'

export const OPERATORS = ['×', '+', '−', '÷'] as const
export type Operator = (typeof OPERATORS)[number]

export type Expression = number | { left: Expression; operator: Operator; right: Expression }

/** The value, or undefined when it divides by zero, or inexactly with fractions not allowed. */
export function evaluate(expression: Expression, fractions: boolean): Fraction | undefined {
  if (typeof expression === 'number') return new Fraction(expression)
  const left = evaluate(expression.left, fractions)
  const right = evaluate(expression.right, fractions)
  if (!left || !right) return undefined
  if (expression.operator === '+') return left.add(right)
  if (expression.operator === '−') return left.sub(right)
  if (expression.operator === '×') return left.mul(right)
  return right.equals(0) || !(fractions || left.divisible(right)) ? undefined : left.div(right)
}

const binding = (expression: Expression): number =>
  typeof expression === 'number' ? 2 : Number('×÷'.includes(expression.operator))

export function written(expression: Expression): string {
  if (typeof expression === 'number') return String(expression)
  const { left, operator, right } = expression
  const side = (part: Expression, bracketed: boolean): string => (bracketed ? `(${written(part)})` : written(part))
  return `${side(left, binding(left) < binding(expression))} ${operator} ${side(right, binding(right) <= binding(expression))}`
}

export const numbersIn = (expression: Expression): number[] =>
  typeof expression === 'number' ? [expression] : [...numbersIn(expression.left), ...numbersIn(expression.right)]
