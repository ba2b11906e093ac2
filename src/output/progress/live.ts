import type {Progress} from '../../model/report.js'
import type {ProgressDisplay, ProgressOptions} from './display.js'
import type {TaskList} from './task-list.js'

/** A wait that is over sooner draws nothing, and does not pay for loading listr2. */
const QUIET_MS = 150

export function showLive(options: ProgressOptions): ProgressDisplay {
  let latest: [progress: Progress, at: number] | undefined
  let list: TaskList | undefined
  let loading: Promise<void> | undefined
  const timer = setTimeout(() => {
    loading = import('./task-list.js').then(({TaskList}) => {
      list = new TaskList(options)
      if (latest) list.show(...latest)
    })
  }, QUIET_MS).unref()

  return {
    update(progress) {
      latest = [progress, Date.now()]
      list?.show(...latest)
    },
    async stop() {
      clearTimeout(timer)
      await loading
      list?.stop()
    },
  }
}
