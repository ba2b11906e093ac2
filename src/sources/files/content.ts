import {readFile, stat} from 'node:fs/promises'
import {addAbortSignal} from 'node:stream'

import {messageOf, UsageError} from '../../model/errors.js'
import {textAt} from '../../model/fields.js'
import {MOST_BYTES, tooLarge} from './document.js'
import {chunksOfPipe} from './pipe.js'

export const STDIN = '-'

const PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EACCES: 'permission denied',
  EISDIR: 'it is a folder',
  ABORT_ERR: 'it had not ended when time ran out',
}

let stdinTaken = false

/** What messages call the file. */
export function nameOf(path: string): string {
  return path === STDIN ? 'standard input' : path
}

export function unreadable(path: string, error: unknown): UsageError {
  if (error instanceof UsageError) return error
  return new UsageError(`cannot read ${nameOf(path)}: ${PROBLEMS[textAt(error, 'code') ?? ''] ?? messageOf(error)}`)
}

async function drain(source: AsyncIterable<Buffer>, name: string): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of source) {
    size += chunk.length
    if (size > MOST_BYTES) throw tooLarge(name)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks, size)
}

async function read(path: string, signal?: AbortSignal): Promise<Buffer> {
  if (path === STDIN) {
    if (stdinTaken) throw new UsageError('standard input (-) is named twice, but can be read only once')
    stdinTaken = true
    return drain(signal ? addAbortSignal(signal, process.stdin) : process.stdin, nameOf(path))
  }
  const stats = await stat(path)
  if (stats.size > MOST_BYTES) throw tooLarge(path)
  return stats.isFile() ? readFile(path) : drain(chunksOfPipe(path, signal), path)
}

/** The bytes of a file, a pipe or standard input. The signal ends the wait for a pipe. */
export async function readContent(path: string, signal?: AbortSignal): Promise<Buffer> {
  // The URL stays out of the message: it may hold a token.
  if (/^https?:\/\//i.test(path)) {
    throw new UsageError('URLs are not fetched; pipe the file in instead: curl -fsSL URL | kubectl readiness ... -f -')
  }
  try {
    return await read(path, signal)
  } catch (error) {
    throw unreadable(path, error)
  }
}
