import type {Progress} from '../model/report.js'
import type {Format} from '../output/formats.js'
import type {ProgressDisplay} from '../output/progress/display.js'
import {canRedraw, viewFor, type Folding} from '../output/view.js'

export interface DisplayChoice {
  format: Format
  /** `describe --watch`. */
  watch: boolean
  /** Other lines on standard error would garble a live display. */
  logsRequests: boolean
  folding: Folding
}

async function start({format, watch, logsRequests, folding}: DisplayChoice): Promise<ProgressDisplay> {
  const {startProgress} = await import('../output/progress.js')
  const redraws = watch && (format === 'tree' || format === 'table')
  const stream = redraws ? process.stdout : process.stderr
  const live = canRedraw(stream) && !logsRequests ? 'live' : 'lines'
  const mode = redraws ? 'watch' : live
  return startProgress({stream, mode, format, view: viewFor(stream, folding)})
}

/** Starts at the first update, so that a quick answer loads none of it, and not before any login prompt is over. */
export class LazyDisplay {
  private display?: Promise<ProgressDisplay | undefined>
  private stopped = false

  constructor(
    private readonly choice: DisplayChoice,
    private readonly loggedIn: () => Promise<unknown>,
  ) {}

  update(progress: Progress): void {
    this.display ??= this.loggedIn().then(() => (this.stopped ? undefined : start(this.choice)))
    void this.display.then((display) => display?.update(progress))
  }

  /** A display that has shown anything also shows the last change. */
  async stop(last?: Progress): Promise<void> {
    this.stopped = true
    const display = await this.display
    if (last) display?.update(last)
    await display?.stop()
  }
}
