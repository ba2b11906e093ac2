import type {Condition} from './conditions.js'
import type {Finding} from './finding.js'
import type {Ref} from './object.js'
import type {State} from './state.js'

// These types are the JSON contract: schemas/report.schema.json. Add fields; never rename or reinterpret one.

export interface ReportFinding extends Omit<
  Finding,
  'parts' | 'causes' | 'hint' | 'object' | 'fault' | 'source' | 'context'
> {
  /** The next step: one command. */
  hint?: string
  /** Only where `--show-conditions` asks for them. */
  conditions?: readonly Condition[]
  /** How many of its parts and causes are left out, as repeats or for their depth. */
  omitted?: number
  parts: readonly ReportFinding[]
  causes: readonly ReportFinding[]
}

/** A root cause, or an advisory. Alike ones are merged. */
export interface Blocker {
  id: string
  title: string
  state: State
  reason: string
  message: string
  ref?: Ref
  since?: string
  cluster?: string
  container?: string
  hint?: string
  logs?: readonly string[]
  /** How many alike findings this stands for; the other fields are the first one's. */
  count: number
  /** The titles of the rest, when there are any. */
  others?: readonly string[]
  /** The ids of the top-level findings that it holds up. */
  targets: readonly string[]
}

/** The root cause that lasted longest in a span. */
export interface SpanCause extends Pick<Blocker, 'id' | 'title' | 'reason' | 'message'> {
  seconds: number
}

/** A time that a target or a stage spent in one state, for one reason. */
export interface Span extends Pick<Blocker, 'id' | 'title' | 'state' | 'reason'> {
  /** The id of the stage that this target is in. */
  stage?: string
  /** A stage that was waiting for its turn. */
  unstarted?: boolean
  /** It did not block, so it was not waited for. */
  advisory?: boolean
  fromSeconds: number
  toSeconds: number
  cause?: SpanCause
}

export type ChangedSubject = Pick<Blocker, 'id' | 'title' | 'ref' | 'cluster'>

/** Since the report of `--baseline`: what blocks that did not as badly, what has become ready, and what no longer exists. */
export type BaselineChanges = Record<'new' | 'mended' | 'gone', readonly ChangedSubject[]>

export type CommandName = 'validate' | 'wait' | 'describe' | 'certmanager check'
export type Outcome = 'met' | 'unmet' | 'timeout' | 'interrupted'

export interface Report {
  schemaVersion: 1
  command: CommandName
  /** Empty with `--local`; joined by commas for a fleet. */
  context: string
  ready: boolean
  state: State
  outcome: Outcome
  elapsedSeconds: number
  /** What blocks, down to the root cause, or what is ready. It has no "Not ready after 5m" in front, nor a full stop. */
  message: string
  /** The API server's address, where the check was of one cluster. */
  server?: string
  baseline?: BaselineChanges
  /** The target was `everything`. */
  everything?: true
  /** Top-level findings by state. */
  summary: Record<State, number>
  blockers: readonly Blocker[]
  advisories: readonly Blocker[]
  /** What was seen before the cluster went out of sight. */
  lastObservation?: {state: State; message: string; at: string; ageSeconds: number}
  findings: readonly ReportFinding[]
  /** Of a wait. */
  timeline?: readonly Span[]
  /** Short spans, or targets that have left, were dropped to bound the timeline. */
  timelineThinned?: boolean
}

/** A wait that is still going on, as its latest pass saw it. */
export interface Progress extends Omit<Report, 'outcome'> {
  timeoutSeconds: number
  /** Set while all is ready but `--stable-for` or `--count` is not met yet, as in "ready for 4s of 10s". */
  holding?: string
}
