import { Command, CommanderError, Option } from 'commander'
import { version } from '../../../package.json'
import { PIECE_SETS, type Pieces } from '../../protocol/reading'
import type { DiceGame } from '../../games/greed/faces'
import { ruleSet, type RuleSet } from '../../games/greed/rule-sets'
import { parseGame } from '../../core/record/header'
import { parseNames, parseWhole } from '../../core/record/values'
import { attempt, Refusal, refuse } from '../../util/refusal'
import { checkRounds, checkTableSize } from '../../core/tournament/seating'
import { oddsCommand, scoreCommand, solveCommand } from './calculate'
import { argument, complain, type Output } from './terminal'

const program = new Command('croupier')
  .description('Keeps score of dice and card games by watching the table. With no command, it starts the app.')
  .version(version)
  .showHelpAfterError('(add --help for how to call it)')
  .exitOverride()

const command = (name: string, description: string): Command =>
  program.command(name).description(description).option('--json', 'print one JSON value a line')

const piecesOption = (): Option => new Option('--pieces <kind>', 'what is on the table').choices(PIECE_SETS)
const rulesOption = (): Option => new Option('--rules <name>', 'the rule set of Farkle: playmonster or minimal')

const diceGame = argument((text): DiceGame => {
  const game = parseGame(text)
  return game === 'diddly-squat' ? refuse('game', 'This command is for greed or farkle.') : game
})

function rulesFor(game: DiceGame, name: string | undefined): RuleSet {
  const rules = attempt(() => ruleSet(game, name))
  return rules instanceof Refusal ? program.error(`error: ${rules.message}`) : rules
}

/** Names the file in anything that the work refuses. */
const about = (file: string, work: Promise<void>): Promise<void> =>
  work.catch((error: unknown) => complain(error, file))

// The heavier commands are imported when called, so that the others start at once.
command('read', 'read the pieces in photos')
  .addOption(piecesOption().makeOptionMandatory())
  .argument('<photo...>', 'JPEG, PNG, WebP or HEIC')
  .action(async (files: string[], options: Output & { pieces: Pieces }) =>
    (await import('./read')).readCommand(files, options)
  )

command('score', 'score a roll')
  .argument('<game>', 'greed or farkle', diceGame)
  .argument('<dice...>', "such as '$ G R D D Eg' or 115234; - scores each line of standard input")
  .addOption(rulesOption())
  .action((game: DiceGame, dice: string[], options: Output & { rules?: string }) =>
    scoreCommand(rulesFor(game, options.rules), dice.join(' '), options)
  )

command('odds', 'the chance of a bust, and the mean points a turn')
  .argument('<game>', 'greed or farkle', diceGame)
  .addOption(rulesOption())
  .action((game: DiceGame, options: Output & { rules?: string }) => oddsCommand(rulesFor(game, options.rules), options))

command('solve', 'the best equation for a hand of Diddly-Squat')
  .requiredOption('--table <cards...>', 'the yellow cards, such as 3,30')
  .requiredOption('--hand <cards...>', 'one or two blue cards')
  .requiredOption('--die <number>', 'what the die shows')
  .option('--fractions', 'allow divisions that are not exact')
  .action(solveCommand)

command('replay', 'play a typed record or a game file, and print its summary')
  .argument('<record>', 'a file, or - for standard input')
  .option('--save <file>', 'write it as a game file')
  .action(async (file: string, options: Output & { save?: string }) =>
    about(file, (await import('./records')).replayCommand(file, options))
  )

command('verify', 'check that a game file has not been altered')
  .argument('<file>')
  .action(async (file: string, options: Output) =>
    about(file, (await import('./records')).verifyCommand(file, options))
  )

const checkedNumber = (what: string, check: (value: number) => void): ((text: string) => number) =>
  argument((text) => {
    check(parseWhole(text, what))
    return parseWhole(text, what)
  })

command('seat', 'print round-robin seating')
  .argument('<players>', 'a CSV file: one name a row, alone or in a column headed Name or Player')
  .requiredOption('--table-size <seats>', '2 to 6', checkedNumber('The table size', checkTableSize))
  .requiredOption('--rounds <number>', '1 to 50', checkedNumber('The number of rounds', checkRounds))
  .action(async (file: string, options: Output & { tableSize: number; rounds: number }) =>
    about(file, (await import('./seat')).seatCommand(file, options))
  )

interface WatchOptions extends Output {
  pieces?: Pieces
  game?: DiceGame
  players?: string[]
  rules?: string
  target?: number
  keptOutOfView?: boolean
}

command('watch', 'run a recording through the live pipeline (needs ffmpeg)')
  .argument('<video>')
  .addOption(piecesOption().conflicts('game'))
  .option('--game <game>', 'referee greed or farkle', diceGame)
  .option('--players <names>', "such as 'Ann, Ben'", argument(parseNames))
  .addOption(rulesOption())
  .option(
    '--target <points>',
    'the score that starts the last round',
    argument((text) => parseWhole(text, 'The target'))
  )
  .option('--kept-out-of-view', 'kept dice may be taken out of the picture')
  .action(async (video: string, options: WatchOptions) => {
    const { watchGame, watchPieces } = await import('./watch')
    const { pieces, game, players } = options
    if (pieces) return about(video, watchPieces(video, pieces, options))
    if (!game || !players) return program.error('error: give --pieces, or both --game and --players')
    const rules = rulesFor(game, options.rules)
    return about(
      video,
      watchGame(
        video,
        { game, players, rules: { ...rules, target: options.target ?? rules.target }, rollOff: false },
        options
      )
    )
  })

const port = argument((text) =>
  /^\d{1,5}$/.test(text) && Number(text) < 65_536 ? Number(text) : refuse('port', 'A port is a number from 0 to 65535.')
)

command('serve', 'serve the app to a browser on this computer')
  .option('--port <number>', '0 takes any free port (default: 7177 if it is free)', port)
  .option('--data <folder>', 'where games are kept')
  .action(async (options: Output) => (await import('./serve')).serveCommand(options))

// A reader such as `head` may stop listening, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit() : complain(error)
)

const running =
  process.argv.length > 2 ? program.parseAsync() : import('./desktop').then(({ desktopCommand }) => desktopCommand())
running.catch((error: unknown) =>
  error instanceof CommanderError ? (process.exitCode = error.exitCode && 2) : complain(error)
)
