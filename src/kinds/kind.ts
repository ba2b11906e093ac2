import type {Finding} from '../model/finding.js'
import type {Hint} from '../model/hint.js'
import type {Frontends} from '../model/http.js'
import type {Memory} from '../model/memory.js'
import type {KubeObject, Ref} from '../model/object.js'
import type {Member, ProbeContext} from '../model/probe.js'
import type {Reader, ResourceType} from '../model/reader.js'
import type {Verdict} from '../model/verdict.js'
import type {ContainerTrouble} from './built-in/containers.js'
import type {Definition} from './conventions/definition.js'
import type {Read, ReadingStep} from './reads.js'
import type {RevisionRule} from './revision.js'
import type {UserRule} from './rules/coverage.js'

/** What `--exclude` names. */
export interface Exclusion {
  has(ref: Ref): boolean
  hasAll(type: ResourceType): boolean
  /** True if it belongs to something that is excluded. */
  owns(object: KubeObject): boolean
}

export interface InspectOptions {
  /** Absent in a single look, which remembers nothing. */
  memory?: Memory
  /** From `--rules`. They replace a kind's built-in rule and its inspector. */
  userRules?: readonly UserRule[]
  /** `--fail-after`, in milliseconds. */
  failAfter?: number
  /** `--shallow`: routes and inventories are not followed. */
  shallow?: boolean
  /** Also reads what can only give advisories, such as the pods of a ready Deployment: `--strict`, `describe`, `--local`. */
  thorough?: boolean
  exclusionIn?: (read: Reader) => Promise<Exclusion>
  /** For `everything`: Secrets are as if the cluster served none. */
  withoutSecrets?: boolean
  /** `--show-machinesets`. */
  showMachineSets?: boolean
  /** `--workload`: how to open and check the cluster behind a kubeconfig Secret. `open` refuses unsafe files. */
  workload?: {open(kubeconfig: string): ReturnType<Member['open']>; probe: Member['probe']}
}

/** One pass's means to judge any object. */
export interface Look extends ProbeContext {
  options: InspectOptions
  /** The verdict on the object alone: the user's rule, or else ours. */
  judge(object: KubeObject): Verdict
  /**
   * The finding on the object and all that gates it, made once in a pass. A read fault makes it `unknown`. It would wait
   * for itself on a circle of references, so whatever follows references that users write must stop at one.
   */
  inspect(object: KubeObject): Promise<Finding>
  /** The pods whose faults are the object's own. */
  podsOf(object: KubeObject): Promise<readonly KubeObject[]>
  /** False if only the general reading would judge it. */
  hasRule(object: KubeObject): boolean
}

/** Each cause that has an `object` is then explained in turn. */
export type CauseFinder<T = KubeObject> = (object: T, look: Look, found: Finding) => Promise<readonly Finding[]>

/** A Warning Event. */
export interface Warning {
  reason: string
  message: string
  at: number
  container?: string
}

/** The last lines of a container's current or previous run. None where there are none to show. */
export type LogTail = (trouble: ContainerTrouble) => Promise<readonly string[]>

/** How a tree shows the kind. */
export interface Display {
  /** Its ready children only repeat it, but for those with `keepsRow`. */
  hidesReadyChildren?: boolean
  keepsRow?: boolean
  showsReplicas?: boolean
}

/** An object that is not at hand is given with nothing but its type and metadata. */
type Declared = readonly Read[] | ((object: KubeObject, options: InspectOptions) => readonly Read[])

/** Each step's reads stand in the `Kind` that has that member. */
export interface Reads extends Partial<Record<ReadingStep, Declared>> {
  /** What only the object itself can tell. If this is set, it is fetched. */
  named?: string
  /** The field of its status that tells it. Otherwise a manifest is enough. */
  namedIn?: string
}

/** All that is known of a kind. For each member, the most specific match that has it is used. */
export interface Kind<T extends KubeObject = KubeObject> {
  /** `Deployment.apps`, or `Pod` in the core group. `*` stands for any text, as in `*.fluxcd.io`. */
  match: string | readonly string[]
  /** Narrows the match, for kinds that are known by their shape. */
  when?: (object: KubeObject) => boolean
  /** The verdict on the object alone. It is pure. Deletion and stale generations are handled around it. */
  judge?: (object: T, now: number, definition?: Definition) => Verdict
  /** Whether `judge` could do better than this verdict, given what the CRD says of the kind. */
  needsDefinition?: (verdict: Verdict) => boolean
  /** Gates `own`, the finding on the object alone, by other objects: with `withParts`, or by a new verdict. */
  inspect?: (object: T, look: Look, own: Finding) => Promise<Finding>
  /** What explains an unready object. It never changes a verdict. */
  causes?: CauseFinder<T>
  /** What `describe` shows under a ready object. */
  causesWhenReady?: CauseFinder<T>
  /** What holds up its deletion. If none of it blocks, its finalizers are named. */
  deletionCauses?: CauseFinder<T>
  /** What a Warning Event means here: no news, or a cause with these fields. */
  readWarning?: (object: T, warning: Warning, found: Finding) => 'noNews' | Partial<Finding> | undefined
  /** The last step of explaining, for what only Events and logs tell. */
  detail?: (object: T, found: Finding, warnings: readonly Warning[], logs: LogTail) => Promise<Finding>
  /** The pods whose lasting faults fail it under `--fail-after`. */
  pods?: (object: T, look: Look) => Promise<readonly KubeObject[]>
  /** For `--http`: where its clients send their requests. */
  frontends?: (object: T, look: Look) => Frontends | Promise<Frontends>
  /** For `--revision`. */
  revision?: RevisionRule
  /** True once its status is final. */
  finished?: (object: T) => boolean
  /** The next step for a root cause that is about such an object. */
  hint?: (found: Finding, ref: Ref) => Hint | undefined
  display?: Display
  /** What the members of this entry read, for `rbac`. */
  reads?: Reads
}
