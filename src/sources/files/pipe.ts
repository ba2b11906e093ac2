import {constants, open, type FileHandle} from 'node:fs/promises'
import {setTimeout} from 'node:timers/promises'

import {textAt} from '../../model/fields.js'

const CHUNK_BYTES = 65_536
const LONGEST_PAUSE_MS = 50

/** Empty at the end, and undefined while the writer has nothing to give. */
async function readChunk(pipe: FileHandle, buffer: Buffer): Promise<Buffer | undefined> {
  try {
    const {bytesRead} = await pipe.read(buffer, 0, buffer.length, null)
    return Buffer.from(buffer.subarray(0, bytesRead))
  } catch (error) {
    if (textAt(error, 'code') === 'EAGAIN') return undefined
    throw error
  }
}

/** Reads `<(command)`, a named pipe or a device. It polls, since a blocked read would keep the process from exiting. */
export async function* chunksOfPipe(path: string, signal?: AbortSignal): AsyncIterable<Buffer> {
  const pipe = await open(path, constants.O_RDONLY | constants.O_NONBLOCK)
  const buffer = Buffer.alloc(CHUNK_BYTES)
  // A named pipe reads as ended until its writer has come.
  let hadWriter = /^\/(dev\/(fd\/|std|null)|proc\/)/.test(path)
  let pauses = 0
  try {
    for (;;) {
      const chunk = await readChunk(pipe, buffer)
      if (chunk?.length !== 0) hadWriter = true
      else if (hadWriter) return
      if (chunk?.length) {
        pauses = 0
        yield chunk
      } else await setTimeout(Math.min(++pauses, LONGEST_PAUSE_MS), undefined, {signal})
    }
  } finally {
    await pipe.close()
  }
}
