// The one place that knows where v1beta1 and v1beta2 keep things. Each has its own style of conditions and counters
// at the top of `status`, and the other's under `status.v1beta2` or `status.deprecated.v1beta1`. A provider's API
// version says nothing about the style that it uses, so the fields decide wherever they can.
import {conditionsOf, type Condition} from '../../model/conditions.js'
import {booleanAt, numberAt, recordAt, recordsAt, textAt, timeAt} from '../../model/fields.js'
import {parseApiVersion, type KubeObject} from '../../model/object.js'

export const GROUP = 'cluster.x-k8s.io'
const DEPRECATED = 'status.deprecated.v1beta1'

/** Cluster API up to v1.10 gives up on an object that has failed. From v1.11, which brought v1beta2, it does not. */
export function failsForGood({apiVersion}: KubeObject): boolean {
  return /\/(v1alpha\d|v1beta1)$/.test(apiVersion)
}

// Pools have no new-style summary, and one without Machines counts every instance as ready in the new counters.
function reliesOnOldStyle({kind}: KubeObject): boolean {
  return kind === 'MachinePool'
}

export function isSummary({type}: Condition): boolean {
  return type === 'Ready' || type === 'Available'
}

/** Conditions of both styles, so a type can occur twice. Deprecated ones count only where nothing replaces them. */
export function conditionsIn(object: KubeObject): Condition[] {
  const current = [...conditionsOf(object), ...conditionsOf(object, 'status.v1beta2.conditions')]
  if (current.some(isSummary) && !reliesOnOldStyle(object)) return current
  return [...current, ...conditionsOf(object, `${DEPRECATED}.conditions`)]
}

export interface Failure {
  reason?: string
  message?: string
  final: boolean
}

/** From `failureReason`, `failureMessage` and the phase. */
export function failureOf(object: KubeObject): Failure | undefined {
  const at = (path: string, final: boolean): Failure | undefined => {
    const reason = textAt(object, `${path}.failureReason`)
    const message = textAt(object, `${path}.failureMessage`)
    return reason || message ? {reason, message, final} : undefined
  }
  const phase = textAt(object, 'status.phase') === 'Failed' ? {final: failsForGood(object)} : undefined
  return at('status', true) ?? at(DEPRECATED, false) ?? phase
}

export interface Counters {
  desired?: number
  existing?: number
  ready?: number
  upToDate?: number
}

function least(root: unknown, paths: readonly string[]): number | undefined {
  const reported = paths.flatMap((path) => numberAt(root, path) ?? [])
  return reported.length > 0 ? Math.min(...reported) : undefined
}

const READY = ['readyReplicas', 'availableReplicas', 'v1beta2.readyReplicas', 'v1beta2.availableReplicas']
const UP_TO_DATE = ['upToDateReplicas', 'updatedReplicas', 'v1beta2.upToDateReplicas']

function countersAt(status: unknown, desired: number | undefined): Counters {
  return {
    desired,
    existing: numberAt(status, 'replicas'),
    ready: least(status, READY),
    upToDate: least(status, UP_TO_DATE),
  }
}

/** Where two styles of counter disagree, the lower one holds. */
export function countersOf(object: KubeObject): Counters {
  const counters = countersAt(object.status, numberAt(object, 'spec.replicas'))
  const old = reliesOnOldStyle(object) ? recordAt(object, DEPRECATED) : undefined
  // The old counter is left out when it is zero.
  return old
    ? {...counters, ready: Math.min(numberAt(old, 'readyReplicas') ?? 0, counters.ready ?? Infinity)}
    : counters
}

/** A Cluster's own sum of its workers or its control plane. */
export function clusterCountersOf(cluster: KubeObject, of: 'workers' | 'controlPlane'): Counters {
  const sum = recordAt(cluster, `status.${of}`) ?? recordAt(cluster, `status.v1beta2.${of}`)
  return countersAt(sum, numberAt(sum, 'desiredReplicas'))
}

/** The Kubernetes version that the spec asks for, and those that are running. */
export function versionsOf(object: KubeObject): {wanted?: string; running: string[]} {
  const reports = [object.status, ...recordsAt(object, 'status.versions')]
  return {
    wanted: textAt(object, 'spec.version') ?? textAt(object, 'spec.template.spec.version'),
    running: reports.flatMap((report) => textAt(report, 'version') ?? []),
  }
}

/** The contract's flag on a provider's object. */
export function provisionedFlagOf(object: KubeObject): boolean | undefined {
  return (
    booleanAt(object, 'status.ready') ??
    booleanAt(object, 'status.initialization.provisioned') ??
    booleanAt(object, 'status.initialization.dataSecretCreated') ??
    booleanAt(object, 'status.initialization.controlPlaneInitialized')
  )
}

/** Whether the Cluster's API server has ever answered. */
export function isInitialised(cluster: KubeObject): boolean {
  return (
    booleanAt(cluster, 'status.initialization.controlPlaneInitialized') ??
    conditionsIn(cluster).some(({type, status}) => type === 'ControlPlaneInitialized' && status === 'True')
  )
}

export interface Reference {
  group: string
  kind: string
  namespace?: string
  name: string
  /** Only v1beta1 gives one. It is for display: objects are read in the best version that is served. */
  version?: string
}

export function referenceAt(object: KubeObject, path: string): Reference | undefined {
  const reference = recordAt(object, path)
  const kind = textAt(reference, 'kind')
  const name = textAt(reference, 'name')
  if (!kind || !name) return undefined
  const apiVersion = textAt(reference, 'apiVersion')
  const api = apiVersion ? parseApiVersion(apiVersion) : {group: textAt(reference, 'apiGroup') ?? ''}
  return {...api, kind, namespace: textAt(reference, 'namespace') ?? object.metadata.namespace, name}
}

export function rolloutStrategyOf(deployment: KubeObject): string | undefined {
  return textAt(deployment, 'spec.rollout.strategy.type') ?? textAt(deployment, 'spec.strategy.type')
}

/** When `clusterctl alpha rollout restart`, or a user, has asked for all older Machines to be replaced. */
export function rolloutAfterOf(object: KubeObject): number | undefined {
  return timeAt(object, 'spec.rollout.after') ?? timeAt(object, 'spec.rolloutAfter')
}

/** The templates that new Machines of a MachineDeployment, MachineSet or control plane are made from. */
export function templatesOf(object: KubeObject): Reference[] {
  return [
    'spec.template.spec.infrastructureRef',
    'spec.template.spec.bootstrap.configRef',
    'spec.machineTemplate.infrastructureRef',
    'spec.machineTemplate.spec.infrastructureRef',
  ].flatMap((path) => referenceAt(object, path) ?? [])
}
