import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import log from 'electron-log/node'
import { version } from '../../../package.json'

/** The log moves aside at this size, so with the one before it takes twice as much. */
const MOST_LOG_BYTES = 200_000
const REPORTED_LINES = 300

const logPath = (folder: string, name = 'croupier.log'): string => join(folder, 'logs', name)

/** From now on, whatever this process says on standard error also goes to a file in the data folder. */
export function startLog(folder: string): void {
  const { file, console: terminal } = log.transports
  terminal.level = false
  terminal.writeFn = () => undefined
  Object.assign(file, { resolvePathFn: () => logPath(folder), maxSize: MOST_LOG_BYTES, format: '{iso} {level} {text}' })
  for (const level of ['error', 'warn'] as const) {
    const print = console[level]
    console[level] = (...parts: unknown[]) => {
      print(...parts)
      log[level](...parts)
    }
  }
  process.on('uncaughtExceptionMonitor', (error) => log.error(error))
  log.info(`Croupier ${version} started on ${process.platform} ${process.arch}, Node ${process.versions.node}`)
}

export function recentLog(folder: string): string[] {
  const paths = [logPath(folder, 'croupier.old.log'), logPath(folder)].filter((path) => existsSync(path))
  return paths.flatMap((path) => readFileSync(path, 'utf8').split(/\r?\n/).filter(Boolean)).slice(-REPORTED_LINES)
}
