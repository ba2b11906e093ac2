import type {Progress, ReportFinding} from '../../model/report.js'
import {counted} from '../../model/words.js'
import {CROWD, groupByFault} from '../grouping.js'
import {oneLine, plainText} from '../plain-text.js'
import {andMore, describeBlocker, lastSeenSentence, namerFor, stateWord} from '../wording.js'
import {changesBetween} from './changes.js'
import {headline, type ProgressDisplay, type ProgressOptions} from './display.js'

const HEARTBEAT_MS = 30_000
/** Of targets and of causes each, between two heartbeats: a log stays readable while thousands of objects change. */
const LINES_PER_HEARTBEAT = 100

/** The objects that have left a selection. A stand-in that gives way has not, nor has what is only out of sight. */
function departed(removed: readonly ReportFinding[], {findings}: Progress): ReportFinding[] {
  if (findings.some(({state, ref}) => state === 'unknown' && !ref)) return []
  return removed.filter(({state, ref}) => ref && state !== 'missing' && state !== 'unknown')
}

/** For a log: a timestamped line for each change, and a heartbeat. */
export function showLines({stream}: ProgressOptions): ProgressDisplay {
  const started = Date.now()
  let latest: {progress: Progress; at: number} | undefined
  let printed = {targets: 0, causes: 0}
  let skipped = 0

  function write(lines: readonly string[]): void {
    const time = `${new Date().toISOString().slice(0, 19)}Z`
    if (lines.length > 0) stream.write(lines.map((line) => `${time} ${oneLine(plainText(line))}\n`).join(''))
  }

  function rationed(lines: readonly string[], kind: keyof typeof printed): string[] {
    const shown = lines.slice(0, Math.min(CROWD, LINES_PER_HEARTBEAT - printed[kind]))
    const more = lines.length - shown.length
    printed[kind] += shown.length
    if (more > 0 && shown.length > 0) return [...shown, `... and ${more} more ${kind}`]
    skipped += more
    return shown
  }

  const heartbeat = setInterval(() => {
    const status = latest
      ? [headline(latest.progress, Date.now() - latest.at), latest.progress.holding ? '' : latest.progress.message]
      : [`Waiting ${Math.round((Date.now() - started) / 1000)}s: no answer yet`]
    write([[...status, skipped > 0 && `${counted(skipped, 'change')} not shown`].filter(Boolean).join('; ')])
    printed = {targets: 0, causes: 0}
    skipped = 0
  }, HEARTBEAT_MS).unref()

  return {
    update(progress) {
      const {changed, removed, blockers, whole} = changesBetween(latest?.progress, progress)
      const nameOf = namerFor(progress)
      // What is ready from the start is no news; the headline counts it.
      const news = changed.map(({finding}) => finding).filter(({state}) => latest !== undefined || state !== 'ready')
      const targets = groupByFault(news).map((alike) => {
        const [finding] = alike
        const why = [finding.reason, finding.message].filter(Boolean).join(': ')
        return `${andMore(nameOf(finding), alike.length)} ${stateWord(finding)} ${why}`
      })
      const gone = departed(removed, progress).map((finding) => `${nameOf(finding)} is no longer listed`)
      const causes = blockers.map((blocker) => `cause: ${describeBlocker(blocker, nameOf)}`)
      write([
        ...(whole && !progress.ready ? [headline(progress, 0), lastSeenSentence(progress)].filter(Boolean) : []),
        ...rationed([...targets, ...gone], 'targets'),
        ...rationed(causes, 'causes'),
      ])
      latest = {progress, at: Date.now()}
    },
    stop() {
      clearInterval(heartbeat)
      return Promise.resolve()
    },
  }
}
