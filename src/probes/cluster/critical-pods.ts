import {hasFinished} from '../../kinds/built-in/containers.js'
import {notSeen} from '../../kinds/leaves.js'
import {attempt, unlessForbidden} from '../../model/attempt.js'
import {conditionOf} from '../../model/conditions.js'
import {ReadFault} from '../../model/errors.js'
import {valueAt} from '../../model/fields.js'
import {
  asAdvisory,
  blocks,
  failedAsPending,
  faultFinding,
  finding,
  objectFinding,
  type Finding,
  type Subject,
} from '../../model/finding.js'
import {ObjectSet} from '../../model/object-set.js'
import type {KubeObject} from '../../model/object.js'
import {byCount, withParts} from '../../model/roll-up.js'
import {formatLabelSelector} from '../../model/selector.js'
import {ready} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import {forgiven} from './census.js'
import {awaitingNodes, notRun, type ClusterCheck, type ClusterLook} from './check.js'
import {isCritical, weightOf} from './critical.js'
import {SYSTEM_NAMESPACE} from './static-pods.js'
import {namingPods, nodeNameOf, SYSTEM_PODS, troubleWith} from './system-pods.js'

const WORKLOAD_KINDS = ['DaemonSet', 'Deployment', 'StatefulSet']
const SYSTEM_WORKLOADS = {
  name: 'system',
  test: (workload: KubeObject) => isCritical(workload) || workload.metadata.namespace === SYSTEM_NAMESPACE,
}

/** `unseen` stands for what could not be read, so that the pods are judged all the same. */
async function systemWorkloads(
  {id, title}: Subject,
  {read}: ClusterLook,
): Promise<{workloads: KubeObject[]; unseen: Finding[]}> {
  const lists = await Promise.all(
    WORKLOAD_KINDS.map((kind) => attempt(read.list({group: 'apps', kind, keep: SYSTEM_WORKLOADS}))),
  )
  const workloads = lists.flatMap((list) => (list instanceof ReadFault || list === 'not-served' ? [] : list))
  const fault = lists.find((list) => list instanceof ReadFault)
  if (fault) return {workloads, unseen: [faultFinding({id: `${id}#workloads`, title}, fault)]}
  const isAbsent = lists.every((list) => list === 'not-served')
  return {workloads, unseen: isAbsent ? [notSeen({id, title}, 'DaemonSet, Deployment or StatefulSet')] : []}
}

async function onForgivenNode(look: ClusterLook): Promise<(pod: KubeObject) => boolean> {
  if (look.wanted.maxUnreadyNodes === 0) return () => false
  const {nodes} = await look.census()
  return (pod) => nodes.get(nodeNameOf(pod))?.advisory ?? false
}

/** True if all that a workload lacks is on forgiven nodes. Only a DaemonSet can do without every one of its pods. */
function lacksOnly(stranded: ObjectSet, workload: KubeObject, {replicas, fact}: Finding): boolean {
  if (!replicas || fact === 'stale' || workload.metadata.deletionTimestamp) return false
  if (replicas.ready === 0 && workload.kind !== 'DaemonSet') return false
  const labels = formatLabelSelector(valueAt(workload, 'spec.selector'))
  const {length} = stranded.select({namespace: workload.metadata.namespace, labels})
  return length > 0 && replicas.ready + length >= (replicas.desired ?? Infinity)
}

function workloadFindings(workload: KubeObject, stranded: ObjectSet, look: ClusterLook): Finding[] {
  const found = failedAsPending(objectFinding(workload, look.judge(workload)))
  if (!isCritical(workload)) return blocks(found) ? [asAdvisory(found)] : []
  return [blocks(found) && lacksOnly(stranded, workload, found) ? forgiven(found) : found]
}

/** Ready pods get no finding, so this is what tells `--stable-for` that one flapped between two passes. */
function latestTransition(pods: readonly KubeObject[]): string | undefined {
  const times = pods.flatMap((pod) => conditionOf(pod, 'Ready')?.since ?? [])
  return times.sort().at(-1)
}

async function podFindings(pod: KubeObject, isStranded: boolean, look: ClusterLook): Promise<Finding[]> {
  const found = await troubleWith(pod, look)
  if (!found) return []
  return [isStranded ? forgiven(found) : {...found, advisory: weightOf(pod) === 'advises'}]
}

/** "21 of 22 pods and 1 of 2 workloads ready". */
function tally(pods: number, troubled: number, workloads: readonly Finding[]): string {
  const readyWorkloads = workloads.filter(({state}) => state === 'ready').length
  const counts = [
    pods > 0 && `${pods - troubled} of ${counted(pods, 'pod')}`,
    workloads.length > 0 && `${readyWorkloads} of ${counted(workloads.length, 'workload')}`,
  ].filter(Boolean)
  return counts.length > 0 ? `${counts.join(' and ')} ready` : 'nothing has a critical priority class'
}

export const criticalPodsCheck: ClusterCheck = async (subject, look) => {
  const [found, {workloads, unseen}, isStranded] = await Promise.all([
    look.read.list(SYSTEM_PODS),
    systemWorkloads(subject, look),
    onForgivenNode(look),
  ])
  if (found === 'not-served' && workloads.length === 0) return notRun(subject, 'the input holds no pods')
  const pods = found === 'not-served' ? [] : found.filter((pod) => isCritical(pod) && weightOf(pod) !== 'none')
  const troubled = (await Promise.all(pods.map((pod) => podFindings(pod, isStranded(pod), look)))).flat()
  // A ready pod on a forgiven node is already in its workload's count.
  const isLacking = (pod: KubeObject): boolean => !hasFinished(pod) && look.judge(pod).state !== 'ready'
  const stranded = new ObjectSet(pods.filter((pod) => isStranded(pod) && isLacking(pod)))
  const owners = workloads.flatMap((workload) => workloadFindings(workload, stranded, look))

  const critical = owners.filter(({object}) => object && isCritical(object))
  const message = namingPods(tally(pods.length, troubled.length, critical), troubled)
  // Where nodes may come and go, so may their pods.
  const since = look.wanted.maxUnreadyNodes === 0 ? latestTransition(pods) : undefined
  const unseenPods = found === 'not-served' ? [notSeen(subject, 'Pod')] : []
  const whole = withParts(
    finding(subject, ready('Ready', message, {since})),
    [...owners, ...troubled, ...unseen, ...unseenPods],
    byCount,
  )
  if (blocks(whole) || pods.length > 0 || !look.read.live) return whole
  const census = await unlessForbidden(look.census())
  return census?.nodes.size === 0 ? awaitingNodes(subject, look.read) : whole
}
