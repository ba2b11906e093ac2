import type {Progress} from '../model/report.js'
import type {Format} from './formats.js'
import {plainText} from './plain-text.js'
import type {View} from './view.js'

export interface ProgressOptions {
  stream: NodeJS.WriteStream
  mode: 'live' | 'lines' | 'jsonl' | 'watch'
  format: Format
  view: View
}

export interface ProgressDisplay {
  update(progress: Progress): void
  /** Leaves the stream ready for the final report. */
  stop(): Promise<void>
}

export function startProgress({stream}: ProgressOptions): Promise<ProgressDisplay> {
  return Promise.resolve({
    update: ({message}) => void stream.write(`${plainText(message)}\n`),
    stop: () => Promise.resolve(),
  })
}
