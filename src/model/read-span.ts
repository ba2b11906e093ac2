/** Each of some reads saw the cluster at one moment between these two times of the monotonic clock. */
export interface ReadSpan {
  from: number
  to: number
  reads: number
}

// Stated in docs/waiting.md. Hundreds of lists cannot all be made at once, so each adds a little.
const ONE_MOMENT_MS = 1000
const MS_PER_READ = 10
const LONGEST_MOMENT_MS = 5000

export function joinSpans(a?: ReadSpan, b?: ReadSpan): ReadSpan | undefined {
  return a && b ? {from: Math.min(a.from, b.from), to: Math.max(a.to, b.to), reads: a.reads + b.reads} : (a ?? b)
}

/** A single list is one snapshot, however long it takes. */
export function isOneMoment(span?: ReadSpan): boolean {
  return (
    !span ||
    span.reads <= 1 ||
    span.to - span.from <= Math.min(ONE_MOMENT_MS + MS_PER_READ * span.reads, LONGEST_MOMENT_MS)
  )
}
