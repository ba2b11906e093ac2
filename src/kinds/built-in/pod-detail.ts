import {conditionOf} from '../../model/conditions.js'
import {asList, asText} from '../../model/fields.js'
import {blocks, type Finding} from '../../model/finding.js'
import {kubectl, type Hint} from '../../model/hint.js'
import type {KubeObject} from '../../model/object.js'
import type {LogTail, Warning} from '../kind.js'
import {leafOn, namesNoCause} from '../leaves.js'
import {containerTroubles, isFault, pullDetail, type ContainerTrouble} from './containers.js'
import type {Pod} from './types.js'

/** What only an Event tells: the registry's answer on older kubelets, and what a probe got. */
function detailOf({container, sort, message}: ContainerTrouble, warnings: readonly Warning[]): string {
  const latest = (pattern: RegExp): string | undefined =>
    warnings.find((warning) => (warning.container ?? container) === container && pattern.test(warning.message))?.message
  if (sort === 'pull') {
    const event = latest(/^Failed to pull image "/)
    const isBare = message.endsWith(` ${event?.split('"')[1]}`)
    return isBare && pullDetail(event) ? `: ${pullDetail(event)}` : ''
  }
  const probe = sort === 'unready' ? latest(/^\w+ probe /) : sort === 'crash' && latest(/^(Liveness|Startup) probe /)
  return probe ? `; ${probe}` : ''
}

function hintFor({metadata: {name, namespace}}: KubeObject, {container, log, sort}: ContainerTrouble): Hint {
  if (!log && sort !== 'unready') return kubectl(['describe', 'pod', name], namespace)
  return kubectl(['logs', name, '-c', container, ...(log === 'previous' ? ['--previous'] : [])], namespace)
}

/** A missing Secret is the config error. On a node that has gone silent, the pod's status is too old to tell anything. */
function accountsFor({state, object}: Finding, {sort}: ContainerTrouble): boolean {
  return state === 'missing' ? sort === 'config' : conditionOf(object, 'Ready')?.status === 'Unknown'
}

/**
 * Takes a pod's finding, with the causes that lie outside it, down to its containers. With one container in trouble
 * and no other cause, the pod itself is the leaf.
 */
export async function withContainers(
  pod: Pod,
  found: Finding,
  warnings: readonly Warning[],
  logsOf: LogTail,
): Promise<Finding> {
  // When a pod is evicted or deleted, how its containers ended is an effect.
  if (pod.metadata.deletionTimestamp || asText(pod.status?.reason) || found.fact === 'notDeleted') return found
  const troubles = containerTroubles(pod)
  const outside = found.causes.filter(blocks)

  async function detailed(leaf: Finding, trouble: ContainerTrouble): Promise<Finding> {
    const logs = await logsOf(trouble)
    return {
      container: trouble.container,
      hint: hintFor(pod, trouble),
      logs: logs.length > 0 ? logs : undefined,
      ...leaf,
      message: leaf.message + detailOf(trouble, warnings),
    }
  }

  const [only] = troubles
  if (only && outside.length === 0 && found.message === only.message) return detailed(found, only)
  const faults = troubles.filter((trouble) => isFault(trouble) && !outside.some((cause) => accountsFor(cause, trouble)))
  const leaves = faults.map((fault) => {
    const leaf = {...leafOn(found, fault.reason, fault.message), id: `${found.id}#${fault.container}`}
    return detailed({...leaf, state: found.state, since: found.since}, fault)
  })
  return {...found, causes: [...found.causes, ...(await Promise.all(leaves))]}
}

// What a pod's status says better, or `detailOf` adds to it.
const IN_POD_STATUS = /^(BackOff|Failed|FailedScheduling|InspectFailed|ErrImageNeverPull|Unhealthy)$/

const BEFORE_START = /^(FailedMount|FailedAttachVolume|FailedMapVolume|FailedCreatePodSandBox|NetworkNotReady)$/

export function readPodWarning(pod: Pod, {reason}: Warning, found: Finding): 'noNews' | Partial<Finding> {
  // A status that tells of neither scheduling nor containers leaves only Events to explain the pod.
  const isBare = found.fact === 'unexplained' && asList(pod.status?.containerStatuses).length === 0
  const isNews = isBare
    ? reason !== 'FailedScheduling' || !pod.spec?.nodeName
    : !IN_POD_STATUS.test(reason) && (namesNoCause(found) || !BEFORE_START.test(reason))
  if (!isNews) return 'noNews'
  const {name, namespace} = pod.metadata
  return /^Failed(Mount|AttachVolume)$/.test(reason) ? {hint: kubectl(['describe', 'pod', name], namespace)} : {}
}
