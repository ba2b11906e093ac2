import {advisoryOn, type Finding, type Subject} from '../model/finding.js'
import type {Memory} from '../model/memory.js'
import type {KubeObject} from '../model/object.js'
import type {Member, ProbeContext} from '../model/reader.js'
import type {RuleTable, Verdict} from '../model/verdict.js'
import type {Definition} from './conventions/definition.js'

export interface InspectOptions {
  /** Absent in a single look, which remembers nothing. */
  memory?: Memory
  /** From `--rules`. They replace a kind's built-in rule and its inspector. */
  userRules?: RuleTable
  /** `--fail-after`, in milliseconds. */
  failAfter?: number
  /** `--show-machinesets`. */
  showMachineSets?: boolean
  /** `--workload`: how to open and check the cluster behind a kubeconfig Secret. `open` refuses unsafe files. */
  workload?: {open(kubeconfig: string): ReturnType<Member['open']>; probe: Member['probe']}
}

export interface InspectContext extends ProbeContext {
  options: InspectOptions
  /** The verdict on the object alone: the user's rule, or else ours. */
  judge(object: KubeObject): Verdict
  /** The finding on the object and all that gates it. A read fault makes it `unknown`. */
  inspect(object: KubeObject): Promise<Finding>
}

/** For a kind whose readiness depends on other objects. */
export type Inspector = (object: KubeObject, context: InspectContext) => Promise<Finding>

/** Keyed by `groupKind`. */
export type InspectorTable = Readonly<Record<string, Inspector>>

/** Finds what explains an object's finding. Each cause that has an `object` is then explained in turn. */
export type CauseFinder = (object: KubeObject, context: InspectContext, found: Finding) => Promise<readonly Finding[]>

/** Keyed by `groupKind`. */
export type CauseFinderTable = Readonly<Record<string, CauseFinder>>

/** With `--local`, for a related kind that the input lacks entirely. */
export function notSeen(subject: Subject, kind: string): Finding {
  return advisoryOn(subject, {reason: 'NotSeen', message: `the input holds no ${kind}, so that was not checked`})
}

/** All that is known of a kind. For each member, the most specific match that has it is used. */
export interface Kind<T extends KubeObject = KubeObject> {
  /** `Deployment.apps`, or `Pod` in the core group. `*` stands for any text, as in `*.fluxcd.io`. */
  match: string | readonly string[]
  /** Narrows the match, for kinds that are known by their shape. */
  when?(object: KubeObject): boolean
  /** The verdict on the object alone. It is pure. Deletion and stale generations are handled around it. */
  judge?(object: T, now: number, definition?: Definition): Verdict
  /** Whether `judge` could do better than this verdict, given what the CRD says of the kind. */
  needsDefinition?(verdict: Verdict): boolean
}
