import {judgeRollout} from '../../kinds/built-in/deployment.js'
import {countOf, desiredOf, hasReplicaFailure} from '../../kinds/built-in/replicas.js'
import type {CauseFinder, Inspector} from '../../kinds/kind.js'
import {attempt} from '../../model/attempt.js'
import {conditionOf} from '../../model/conditions.js'
import {ReadFault} from '../../model/errors.js'
import {recordsAt, textAt} from '../../model/fields.js'
import {blocks, faultFinding, objectFinding, type Finding} from '../../model/finding.js'
import {controllerOf, type KubeObject} from '../../model/object.js'
import type {Reader} from '../../model/reader.js'
import {leafOn} from './leaves.js'
import {membersOf, newestFirst, PODS, REPLICA_SETS, selectedBy} from './related.js'
import {creationFailure, unreadyPods} from './workload.js'

function revisionOf({metadata}: KubeObject): number {
  return Number(metadata.annotations?.['deployment.kubernetes.io/revision']) || 0
}

/** None while the current template has no ReplicaSet yet, as when Recreate first empties the old one. */
function currentOf(deployment: KubeObject, sets: readonly KubeObject[]): KubeObject | undefined {
  const [latest] = newestFirst(sets).sort((a, b) => revisionOf(b) - revisionOf(a))
  if (!latest || revisionOf(latest) < revisionOf(deployment)) return undefined
  return textAt(deployment, 'spec.strategy.type') === 'Recreate' && desiredOf(latest) === 0 ? undefined : latest
}

/** The controller keeps ProgressDeadlineExceeded until a new rollout makes progress, still naming the old ReplicaSet. */
export const inspectDeployment: Inspector = async (deployment, context) => {
  const verdict = context.judge(deployment)
  if (verdict.state !== 'failed') return objectFinding(deployment, verdict)
  const name = /^ReplicaSet "(.+)"/.exec(conditionOf(deployment, 'Progressing')?.message ?? '')?.[1]
  const sets = name ? await attempt(membersOf(deployment, REPLICA_SETS, context.read)) : []
  if (sets instanceof ReadFault) return objectFinding(deployment, verdict)
  const timedOut = sets.find(({metadata}) => metadata.name === name)
  const isLeftOver = timedOut && timedOut !== currentOf(deployment, sets)
  return objectFinding(deployment, isLeftOver ? judgeRollout(deployment) : verdict)
}

function imagesOf(workload: KubeObject): string {
  return recordsAt(workload, 'spec.template.spec.containers')
    .map((container) => textAt(container, 'image'))
    .join()
}

/**
 * With no updated pod, the latest ReplicaSet is of an earlier template: the controller has not made the next one yet.
 * Objects that it did not write may simply lack the count, so there the images decide.
 */
function isSuperseded(latest: KubeObject, deployment: KubeObject): boolean {
  if (countOf(deployment, 'updatedReplicas') > 0) return false
  const isByController = latest.metadata.annotations?.['deployment.kubernetes.io/desired-replicas'] !== undefined
  return isByController || imagesOf(latest) !== imagesOf(deployment)
}

/** The pods of the current template. Those of an old one may be the very fault that this rollout mends. */
export async function currentPodsOf(deployment: KubeObject, read: Reader): Promise<readonly KubeObject[]> {
  const current = currentOf(deployment, await membersOf(deployment, REPLICA_SETS, read))
  return current && !isSuperseded(current, deployment) ? membersOf(current, PODS, read) : []
}

/** Its pods without reading its ReplicaSets, whose names are the Deployment's and a hash. */
async function podsByName(deployment: KubeObject, read: Reader): Promise<KubeObject[]> {
  return (await selectedBy(deployment, PODS, read)).filter((pod) => {
    const set = controllerOf(pod)?.name ?? ''
    return set.slice(0, set.lastIndexOf('-')) === deployment.metadata.name
  })
}

function revisionFailure(deployment: KubeObject, found: Finding): Finding[] {
  const {reason, message} = conditionOf(deployment, 'Progressing') ?? {}
  return reason === 'ReplicaSetCreateError' ? [leafOn(found, reason, message ?? 'cannot create its ReplicaSet')] : []
}

export const deploymentCauses: CauseFinder = async (deployment, context, found) => {
  const refused = revisionFailure(deployment, found)
  if (refused.length > 0 || found.reason === 'Paused' || found.reason === 'StaleGeneration') return refused
  const reading = await attempt(membersOf(deployment, REPLICA_SETS, context.read))
  const sets = reading instanceof ReadFault ? [] : reading
  const current = currentOf(deployment, sets)
  const unready = sets.map((set) => objectFinding(set, context.judge(set))).filter(blocks)
  const shown = unready.some(({object}) => object === current)
    ? unready.filter(({object}) => object === current)
    : unready
  return [
    // The Deployment's condition is a copy of its ReplicaSet's.
    ...(shown.some(({object}) => object && hasReplicaFailure(object)) ? [] : creationFailure(deployment, found)),
    // A ReplicaSet stops counting a pod once its deletion begins, but Recreate waits for it to go.
    ...(shown.length > 0 ? shown : await unreadyPods(found, podsByName(deployment, context.read), context)),
    ...(reading instanceof ReadFault ? [faultFinding(found, reading)] : []),
  ]
}
