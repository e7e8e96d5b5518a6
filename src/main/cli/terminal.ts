import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { InvalidArgumentError } from 'commander'
import { attempt, messageOf, Refusal, refuse } from '../../util/refusal'

export interface Output {
  json?: boolean
}

export function print({ json }: Output, value: unknown, forPeople: string): void {
  console.log(json ? JSON.stringify(value) : forPeople)
}

/** Reports bad input, and carries on: the command will end with status 1. */
export function complain(error: unknown, about?: string): void {
  console.error(`croupier: ${about === undefined ? '' : `${about}: `}${messageOf(error)}`)
  process.exitCode = 1
}

/** One line that overwrites itself, shown only to a person at a terminal. */
export function progress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`)
}

/** Makes a parser's refusal a wrong call, with status 2. */
export function argument<T>(parse: (text: string) => T): (text: string) => T {
  return (text) => {
    const value = attempt(() => parse(text))
    if (value instanceof Refusal) throw new InvalidArgumentError(value.message)
    return value
  }
}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such file or folder.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'Permission is denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.'
}

export function fileFault(error: unknown): never {
  const fault = FILE_FAULTS[(error as { code?: string }).code ?? '']
  if (fault) refuse('file', fault)
  throw error
}

/** A file, or standard input for "-". It stops at the limit, since a pipe has no size to check first. */
export async function readInput(path: string, mostBytes: number): Promise<Buffer> {
  const tooLarge = (): never => refuse('too-large', `The file is over the limit of ${mostBytes / 1e6} MB.`)
  try {
    if (path !== '-' && (await stat(path)).size > mostBytes) tooLarge()
    const chunks: Buffer[] = []
    let size = 0
    for await (const chunk of (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > mostBytes) tooLarge()
      chunks.push(chunk)
    }
    return Buffer.concat(chunks)
  } catch (error) {
    return fileFault(error)
  }
}
