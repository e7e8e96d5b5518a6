import { Command, CommanderError, Option } from 'commander'
import { version } from '../../../package.json'
import { ALL_GAMES, type Game } from '../../core/game'
import { PIECE_SETS } from '../../core/pieces'
import { parseNames, parseWhole } from '../../core/record/values'
import { parseGame } from '../../core/setup'
import { checkRounds, checkTableSize } from '../../core/tournament/seating'
import type { Pieces } from '../../protocol/reading'
import { refuse } from '../../util/refusal'
import { listed } from '../../util/words'
import { addCalculators } from './calculate'
import { addSetupFlags, setupFromFlags } from './setup-flags'
import { argument, complain, type Output } from './terminal'

const program = new Command('croupier')
  .description('Keeps score of dice and card games by watching the table. With no command, it starts the app.')
  .version(version)
  .showHelpAfterError('(add --help for how to call it)')
  .exitOverride()

const command = (name: string, description: string): Command =>
  program.command(name).description(description).option('--json', 'print one JSON value a line')

const piecesOption = (): Option => new Option('--pieces <kind>', 'what is on the table').choices(PIECE_SETS)

/** Names the file in anything that the work refuses. */
const about = (file: string, work: Promise<void>): Promise<void> =>
  work.catch((error: unknown) => complain(error, file))

// The heavier commands are imported when called, so that the others start at once.
command('read', 'read the pieces in photos')
  .addOption(piecesOption().makeOptionMandatory())
  .argument('<photo...>', 'JPEG, PNG, WebP, AVIF or HEIC')
  .action(async (files: string[], options: Output & { pieces: Pieces }) =>
    (await import('./read')).readCommand(files, options)
  )

addCalculators(command)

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
  .argument('<players>', 'a CSV or .xlsx file: one name a row, alone or in a column headed Name or Player')
  .option('--column <heading>', 'the column of names, by its heading or number, where the file leaves doubt')
  .requiredOption('--table-size <seats>', '2 to 6', checkedNumber('The table size', checkTableSize))
  .requiredOption('--rounds <number>', '1 to 50', checkedNumber('The number of rounds', checkRounds))
  .action(async (file: string, options: Output & { tableSize: number; rounds: number }) =>
    about(file, (await import('./seat')).seatCommand(file, options))
  )

interface WatchOptions extends Output {
  pieces?: Pieces
  game?: Game
  players?: string[]
  keptOutOfView?: boolean
  save?: string
}

const watch = command('watch', 'run a video (with ffmpeg) or a problem report through the live pipeline')
  .argument('<video>')
  .addOption(piecesOption().conflicts('game'))
  .option(
    '--game <game>',
    `referee ${listed(
      ALL_GAMES.map(({ name }) => name),
      'disjunction'
    )}`,
    argument(parseGame)
  )
  .option('--players <names>', "such as 'Ann, Ben'", argument(parseNames))
  .option('--kept-out-of-view', 'kept dice may be taken out of the picture')
  .addOption(new Option('--save <file>', "write the game file, with each step's photo").conflicts('pieces'))
addSetupFlags(watch, ALL_GAMES).action(async (video: string, options: WatchOptions) => {
  const { watchGame, watchPieces, watchReport } = await import('./watch')
  const { pieces, game, players } = options
  if (pieces) return about(video, watchPieces(video, pieces, options))
  if (!game && !players && (await import('../support/report')).isZip(video))
    return about(video, watchReport(video, options))
  if (!game || !players) return program.error('error: give --pieces, or both --game and --players')
  return about(video, watchGame(video, setupFromFlags(watch, game, players), options))
})

const port = argument((text) =>
  /^\d{1,5}$/.test(text) && Number(text) < 65_536 ? Number(text) : refuse('port', 'A port is a number from 0 to 65535.')
)

command('serve', 'serve the app to a browser on this computer')
  .option('--port <number>', '0 takes any free port (default: 7177 if it is free)', port)
  .option('--data <folder>', 'where games are kept')
  .action(async (options: Output) => (await import('./serve')).serveCommand(options))

command('export', 'write every stored game and event into a folder')
  .argument('<folder>')
  .option('--data <folder>', 'where games are kept')
  .option('--settings', 'write the settings and taught sets too')
  .action(async (folder: string, options: Output) => (await import('./export')).exportCommand(folder, options))

command('doctor', 'check the runtime, the models, the data folder and the speed')
  .option('--data <folder>', 'where games are kept')
  .action(async (options: Output) => (await import('./doctor')).doctorCommand(options))

// A reader such as `head` may stop listening, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  error.code === 'EPIPE' ? process.exit() : complain(error)
)

const running =
  process.argv.length > 2 ? program.parseAsync() : import('./desktop').then(({ desktopCommand }) => desktopCommand())
running.catch((error: unknown) =>
  error instanceof CommanderError ? (process.exitCode = error.exitCode && 2) : complain(error)
)
