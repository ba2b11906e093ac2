import {ReadFault} from './errors.js'
import type {Hint} from './hint.js'
import {idOf, refOf, titleOf, type KubeObject, type Ref} from './object.js'
import type {Source} from './reader.js'
import {pending, unknown, type Advisory, type Verdict} from './verdict.js'

/** What a finding is about: an object, or a named check or group. */
export interface Subject {
  /** The same from pass to pass. */
  id: string
  title: string
  ref?: Ref
}

export interface Finding extends Subject, Omit<Verdict, 'advisories'> {
  /** An advisory finding does not gate its parent, unless `--strict` is set. */
  advisory: boolean
  /** These gate the finding. */
  parts: readonly Finding[]
  /** These only explain it. */
  causes: readonly Finding[]
  /** The role of a node or node group. */
  role?: string
  /** The container of the Pod in `ref` that this is about. */
  container?: string
  hint?: Hint
  logs?: readonly string[]
  /** The name of the other cluster that this finding and all below it were seen in. */
  cluster?: string

  // The rest never reaches a report.
  /** The kubeconfig context that this finding and all below it were seen in, if not the check's own. */
  context?: string
  /** The judged object, from which explaining starts. */
  object?: KubeObject
  /** A stage that is past its own timeout. */
  overdue?: boolean
  /** Why this could not be seen. */
  fault?: ReadFault
  /** Reads the other cluster, beside `cluster`. */
  source?: Source
  /** Hears the explained targets of its pass, for causes that will not outlast it. */
  onExplained?: (targets: readonly Finding[]) => void
}

export function subjectOf(ref: Ref): Subject {
  return {id: idOf(ref), title: titleOf(ref), ref}
}

export function asAdvisory(found: Finding): Finding {
  return {...found, advisory: true}
}

export function advisoryOn(subject: Subject, {reason, message, fact}: Advisory): Finding {
  const {id, title, ref} = subject
  return asAdvisory(finding({id: `${id}#${reason}`, title, ref}, pending(reason, message, fact && {fact})))
}

/** A verdict's advisories become advisory parts. */
export function finding(subject: Subject, {advisories = [], ...verdict}: Verdict): Finding {
  const parts = advisories.map((advisory) => advisoryOn(subject, advisory))
  return {id: subject.id, title: subject.title, ref: subject.ref, ...verdict, advisory: false, parts, causes: []}
}

export function objectFinding(object: KubeObject, verdict: Verdict): Finding {
  return {...finding(subjectOf(refOf(object)), verdict), object}
}

export function faultFinding(subject: Subject, fault: ReadFault): Finding {
  return {...finding(subject, unknown(fault.reason, fault.message)), fault}
}

/** Runs a look, and answers `unknown` for the subject if a read could not see. */
export async function orUnknown(subject: Subject, look: () => Promise<Finding>): Promise<Finding> {
  try {
    return await look()
  } catch (error) {
    if (error instanceof ReadFault) return faultFinding(subject, error)
    throw error
  }
}

export function blocks({state, advisory}: Pick<Finding, 'state' | 'advisory'>): boolean {
  return state !== 'ready' && !advisory
}

/** True if this finding, or anything that gates it, could not be seen. */
export function hasFault({fault, parts}: Finding): boolean {
  return fault !== undefined || parts.some(hasFault)
}

/** For a failure that something else will mend, or that must not end a wait. */
export function failedAsPending(found: Finding): Finding {
  return found.state === 'failed' ? {...found, state: 'pending', parts: found.parts.map(failedAsPending)} : found
}
