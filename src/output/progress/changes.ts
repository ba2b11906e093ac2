import type {Blocker, Progress, ReportFinding} from '../../model/report.js'

export interface Changes {
  /** Top-level findings that are new, or whose state, reason or message differs. */
  changed: {finding: ReportFinding; previous?: ReportFinding}[]
  removed: ReportFinding[]
  /** Root causes that are new. A target that is its own root cause is in `changed` alone. */
  blockers: Blocker[]
  /** The state of the whole differs, or how it stands with `--stable-for` or `--count`, the ticking of time aside. */
  whole: boolean
}

// Not the id, which is that of whichever merged finding comes first.
function causeKey({cluster, ref, reason, message}: Blocker): string {
  return `${cluster} ${ref?.kind} ${reason} ${message}`
}

function timeless(holding = ''): string {
  return holding.replace(/(?:[\d.]+(?:ms|s|m|h))+\b/g, '')
}

export function causesBelowTargets({findings, blockers}: Progress): Blocker[] {
  const targets = new Map(findings.map(({id, message}) => [id, message]))
  return blockers.filter((blocker) => blocker.targets.length > 0 && targets.get(blocker.id) !== blocker.message)
}

export function changesBetween(before: Progress | undefined, after: Progress): Changes {
  const unseen = new Map(before?.findings.map((finding) => [finding.id, finding]))
  const changed = after.findings.flatMap((finding) => {
    const old = unseen.get(finding.id)
    unseen.delete(finding.id)
    const same = old?.state === finding.state && old.reason === finding.reason && old.message === finding.message
    return same ? [] : {finding, previous: old}
  })
  const known = new Set(before?.blockers.map(causeKey))
  return {
    changed,
    removed: [...unseen.values()],
    blockers: causesBelowTargets(after).filter((blocker) => !known.has(causeKey(blocker))),
    whole: before?.state !== after.state || timeless(before.holding) !== timeless(after.holding),
  }
}
