import type {Finding} from './finding.js'
import type {Progress, Span} from './report.js'
import type {State} from './state.js'

/** A top-level finding or a stage's target, less all below it. */
export type Headline = Pick<Finding, 'id' | 'title' | 'ref' | 'state' | 'reason' | 'message' | 'since'> &
  Pick<Span, 'stage' | 'unstarted' | 'advisory'>

/** What one pass changed. */
export interface JournalEntry {
  time: string
  elapsedSeconds: number
  /** New, or with another state, reason or message. */
  changed: (Headline & {previousState?: State})[]
  removed: Headline[]
  /** Set when the state of the whole differs, or how it stands with `--stable-for` or `--count`. */
  status?: Pick<Progress, 'state' | 'message' | 'summary' | 'holding'>
}
