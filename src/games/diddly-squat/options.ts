import type { Option } from '../../core/options'
import { MODES, MOST_CHIPS, type SquatSetup } from './rules'

export const SQUAT_OPTIONS: Option<SquatSetup>[] = [
  {
    kind: 'number',
    name: 'chips',
    label: 'Chips in the box',
    subject: 'The number of chips',
    min: 2,
    max: MOST_CHIPS,
    requiredSuchAs: 30,
    get: ({ chips }) => chips,
    set: (setup, chips) => ({ ...setup, chips })
  },
  {
    kind: 'choice',
    name: 'mode',
    label: 'How a card scores',
    choices: [
      { value: 'call', label: 'Call', explanation: 'Each player finds an equation, and scores what they call.' },
      {
        value: 'strict',
        label: 'Build',
        explanation: 'Each player builds an equation from tiles, and scores what it makes.'
      },
      { value: 'speak', label: 'Speak', explanation: 'Each shown card scores the best it can make.' }
    ],
    get: ({ mode }) => mode,
    set: (setup, mode) => ({ ...setup, mode: MODES.find((one) => one === mode) ?? setup.mode })
  },
  {
    kind: 'switch',
    house: true,
    name: 'fractions',
    label: 'allow fractions',
    get: ({ fractions }) => fractions,
    set: (setup, fractions) => ({ ...setup, fractions })
  }
]
