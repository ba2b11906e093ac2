import {blocks} from '../../model/finding.js'
import type {Progress, ReportFinding} from '../../model/report.js'
import {counted} from '../../model/words.js'
import {defused} from '../ci-commands.js'
import {CROWD, groupByFault} from '../grouping.js'
import {oneLine, plainText} from '../plain-text.js'
import {andMore, describeBlocker, lastSeenSentence, namerFor, stateWord} from '../wording.js'
import {changesBetween, type Changes} from './changes.js'
import {headline, type ProgressDisplay, type ProgressOptions} from './display.js'

const HEARTBEAT_MS = 30_000
/** Of targets and of causes each, between two heartbeats: a log stays readable while thousands of objects change. */
const LINES_PER_HEARTBEAT = 100

/** The objects that have left a selection. A stand-in that gives way has not, nor has what is only out of sight. */
function departed(removed: readonly ReportFinding[], {findings}: Progress): ReportFinding[] {
  if (findings.some(({state, ref}) => state === 'unknown' && !ref)) return []
  return removed.filter(({state, ref}) => ref && state !== 'missing' && state !== 'unknown')
}

/** More failing details than this, as /readyz has at a server's start, are told by their check's line alone. */
const MOST_DETAILS = 5

/** The checks with a crowd of details that are no objects and fail as the check does. */
function crowdedChecks({findings}: Progress): Map<string, ReportFinding[]> {
  const crowds = findings.map(({id, reason, parts}) => {
    return [id, parts.filter((part) => blocks(part) && !part.ref && part.reason === reason)] as const
  })
  return new Map(crowds.filter(([, details]) => details.length > MOST_DETAILS))
}

/** For a log: a timestamped line for each change, and a heartbeat. */
export function showLines({stream}: ProgressOptions): ProgressDisplay {
  const started = Date.now()
  let latest: {progress: Progress; at: number} | undefined
  let printed = {targets: 0, causes: 0}
  let skipped = 0

  function write(lines: readonly string[]): void {
    const time = `${new Date().toISOString().slice(0, 19)}Z`
    if (lines.length > 0) stream.write(lines.map((line) => `${time} ${defused(oneLine(plainText(line)))}\n`).join(''))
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
      const crowded = crowdedChecks(progress)
      const isNews = ({finding, previous}: Changes['changed'][number]): boolean => {
        // What is ready from the start is no news; the headline counts it.
        if (!previous) return latest !== undefined || finding.state !== 'ready'
        if (previous.state !== finding.state || previous.reason !== finding.reason) return true
        // A fault that has only lost its advice was told already.
        return (
          !crowded.has(finding.id) && !(finding.state === 'unknown' && previous.message.startsWith(finding.message))
        )
      }
      const news = changed.filter(isNews).map(({finding}) => finding)
      const details = new Set([...crowded.values()].flat().map(({id}) => id))
      const targets = groupByFault(news).map((alike) => {
        const [finding] = alike
        const why = [finding.reason, finding.message].filter(Boolean).join(': ')
        return `${andMore(nameOf(finding), alike.length)} ${stateWord(finding)} ${why}`
      })
      const gone = departed(removed, progress).map((finding) => `${nameOf(finding)} is no longer listed`)
      const causes = blockers
        .filter(({id}) => !details.has(id))
        .map((blocker) => `cause: ${describeBlocker(blocker, nameOf)}`)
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
