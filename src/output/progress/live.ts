import type {Progress} from '../../model/report.js'
import type {ProgressDisplay, ProgressOptions} from './display.js'

/** A wait that is over sooner draws nothing, and does not pay for loading listr2. */
const QUIET_MS = 150

export function showLive(options: ProgressOptions): ProgressDisplay {
  let latest: {progress: Progress; at: number} | undefined
  let drawing: Promise<void> | undefined
  const stopped = new AbortController()
  const timer = setTimeout(() => {
    drawing = import('./task-list.js').then(({runTaskList}) => runTaskList(() => latest, stopped.signal, options))
  }, QUIET_MS).unref()

  return {
    update(progress) {
      latest = {progress, at: Date.now()}
    },
    async stop() {
      clearTimeout(timer)
      stopped.abort()
      await drawing
    },
  }
}
