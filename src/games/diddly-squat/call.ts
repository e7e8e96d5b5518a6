import Fraction from 'fraction.js'
import { contains } from '../../util/lists'
import { refuse } from '../../util/refusal'
import { quoted } from '../../util/words'
import { evaluate, type Expression, numbersIn, type Operator, written } from './arithmetic'
import { type Puzzle, solutions } from './solve'

export const LONGEST_CALL = 60

export interface Call {
  /** From zero, as a whole number or a fraction such as "1/2". */
  distance: string
  equation?: string
}

const standardSigns = (text: string): string =>
  text
    .replace(/[-–—]/g, '−')
    .replace(/[*x·]/gi, '×')
    .replace(/[/:⁄]/g, '÷')
    .replace(/[[{]/g, '(')
    .replace(/[\]}]/g, ')')

function parseExpression(text: string): Expression {
  const tokens: string[] = text.match(/\d+|\S/g) ?? []
  const unreadable = (): never =>
    refuse('equation', `${quoted(text.trim())} is not an equation. Use three numbers, + − × ÷ and brackets.`)
  const chain = (operators: Operator[], part: () => Expression): Expression => {
    let left = part()
    while (operators.includes(tokens[0] as Operator))
      left = { left, operator: tokens.shift() as Operator, right: part() }
    return left
  }
  const term = (): Expression => {
    const token = tokens.shift() ?? ''
    if (token !== '(') return /^\d+$/.test(token) ? Number(token) : unreadable()
    const inner = whole()
    return tokens.shift() === ')' ? inner : unreadable()
  }
  const whole = (): Expression => chain(['+', '−'], () => chain(['×', '÷'], term))
  const expression = whole()
  return tokens.length ? unreadable() : expression
}

function parseResult(text: string): Fraction | undefined {
  const [, above, below = '1'] = /^\s*[−+]?\s*(\d{1,6})\s*(?:÷\s*([1-9]\d{0,5})\s*)?$/.exec(text) ?? []
  return above === undefined ? undefined : new Fraction(Number(above), Number(below))
}

function checkEquation(puzzle: Puzzle, hand: number, text: string): Call {
  const [left = '', claim, ...extra] = text.replace(/^\s*=/, '').split('=')
  const expression = parseExpression(left)
  const used = numbersIn(expression)
  if (used.length !== 3 || !puzzle.table.some((card) => contains(used, [hand, card, puzzle.die])))
    refuse(
      'numbers',
      `Use the hand-card ${hand}, the die's ${puzzle.die} and one of ${puzzle.table.join(' and ')}, each once.`
    )
  const equation = written(expression)
  const value = evaluate(expression, puzzle.fractions)
  if (!value) {
    const fault = evaluate(expression, true) ? 'has a division that is not exact' : 'divides by zero'
    refuse('division', `${equation} ${fault}.`)
  }
  if (claim !== undefined && (extra.length || !parseResult(claim)?.equals(value.abs())))
    refuse('arithmetic', `${equation} makes ${value.toFraction()}, not ${quoted([claim, ...extra].join('=').trim())}.`)
  return { distance: value.abs().toFraction(), equation }
}

/** Checks what a player calls: a bare result that can be made, or a whole equation. */
export function checkCall(puzzle: Puzzle, hand: number, typed: string, equationOnly = false): Call {
  if (typed.length > LONGEST_CALL) refuse('equation', `A call is ${LONGEST_CALL} characters at most.`)
  const text = standardSigns(typed.normalize('NFKC'))
  const result = parseResult(text)
  if (!result) return checkEquation(puzzle, hand, text)
  if (equationOnly) refuse('equation', 'In this game a call is a whole equation, and a bare result does not count.')
  if (!solutions(puzzle, [hand]).some(({ distance }) => distance.equals(result)))
    refuse(
      'impossible',
      `${result.toFraction()} cannot be made from ${hand}, the die's ${puzzle.die} and ${puzzle.table.join(' or ')}.`
    )
  return { distance: result.toFraction() }
}
