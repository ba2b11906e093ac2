import type {KubeObject} from './object.js'
import type {State} from './state.js'

/** Worth knowing, but blocks only under `--strict`. */
export interface Advisory {
  fact?: Fact
  reason: string
  message: string
}

/** What logic may know of why a verdict is as it is. A controller can write any reason or message, but not this. */
export type Fact =
  /** Its controller has written nothing yet. */
  | 'noStatus'
  /** It has a status that we cannot read. */
  | 'unrecognised'
  /** It is ready only because it exists. */
  | 'exists'
  /** It is ready by its own Ready condition. */
  | 'readyCondition'
  /** It is ready by one detail, or by hints alone. */
  | 'weakEvidence'
  /** Its status describes an older spec. */
  | 'stale'
  /** Its controller was told to leave it alone. */
  | 'paused'
  | 'deleting'
  /** A rule knows what its deletion waits for. The verdict on the object then has the fact `deleting`. */
  | 'deletionHeld'
  /** Its status names no cause, so an Event may. */
  | 'unexplained'
  /** The fault is in the object itself, and no part of it would show that. */
  | 'ownFault'
  /** Cluster API's `failureReason` or `failureMessage` is set. It is an own fault too. */
  | 'failureReported'
  /** It waits for a step that its controller takes at once while it runs. */
  | 'unattended'
  /** With `--local`: the input lacks its kind. */
  | 'notSeen'
  /** It is absent, as a hook of Helm or Argo CD may be. */
  | 'hook'
  /** A selection is empty. */
  | 'noMatch'
  /** With `--for=delete`: its deletion has not begun. */
  | 'notDeleted'
  | 'scaledToZero'
  | 'rollingOut'
  | 'scalingDown'
  | 'unschedulable'
  | 'noEndpoints'
  /** A claim is bound only once its pod is scheduled. */
  | 'awaitsPod'
  /** A serving Secret is absent or empty. */
  | 'unfilled'
  /** A webhook's server crashes for want of the certificate that it should write. */
  | 'deadlocked'
  /** A CA bundle cannot verify the webhook's server. */
  | 'badBundle'

export type CloudState = 'CREATING' | 'ACTIVE' | 'UPDATING' | 'FAILED' | 'DELETING'

export interface Verdict {
  state: State
  fact?: Fact
  /** What a managed service reports. It holds whatever the object's generation. */
  cloudState?: CloudState
  /** A stable CamelCase word. */
  reason: string
  /** A lower-case phrase that reads well after "Kind/name: ". */
  message: string
  /** When this state began. It must hold still while the state does: a change restarts `--stable-for`. */
  since?: string
  advisories?: readonly Advisory[]
  /** The field or rule that the verdict rests on, where the kind alone does not say. */
  basis?: string
  /** Cluster API's severity of the deciding condition. */
  severity?: string
  /** Pods, Machines or Nodes: how many are ready, and how many are expected. */
  replicas?: {ready: number; desired?: number}
}

export type Rule = (object: KubeObject, now: number) => Verdict

export type VerdictDetails = Omit<Verdict, 'state' | 'reason' | 'message'>

function verdictIn(state: State): (reason: string, message?: string, details?: VerdictDetails) => Verdict {
  return (reason, message = '', details = {}) => ({...details, state, reason, message})
}

export const ready = verdictIn('ready')
export const pending = verdictIn('pending')
export const failed = verdictIn('failed')
export const missing = verdictIn('missing')
export const unknown = verdictIn('unknown')

/** Turns a controller's word or phrase ("in progress", "CREATE_FAILED") into a CamelCase reason. */
export function reasonFrom(text: string | undefined, fallback: string): string {
  const words = text?.match(/[A-Za-z0-9]+/g) ?? []
  const joined = words
    .map((word) => word.charAt(0).toUpperCase() + (/[a-z]/.test(word) ? word.slice(1) : word.slice(1).toLowerCase()))
    .join('')
  return words.length <= 6 && /^[A-Z]/.test(joined) ? joined : fallback
}
