import {conditionOf} from '../../model/conditions.js'
import {valueAt} from '../../model/fields.js'
import {blocks, finding, objectFinding, withParts, type Finding} from '../../model/finding.js'
import {ObjectSet} from '../../model/object-set.js'
import type {KubeObject} from '../../model/object.js'
import {listOrNone} from '../../model/reader.js'
import {formatLabelSelector} from '../../model/selector.js'
import {ready} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import {hasEnded, isCritical, weightOf} from '../../rules/cluster/critical.js'
import {SYSTEM_NAMESPACE} from '../../rules/cluster/static-pods.js'
import {notSeen} from '../inspection.js'
import {forgiven, notRun, tallied, type Check, type CheckContext} from './check.js'
import {mendable, nodeNameOf, SYSTEM_PODS, troubleWith} from './system-pods.js'

const WORKLOAD_KINDS = ['DaemonSet', 'Deployment', 'StatefulSet']
const SYSTEM_WORKLOADS = {
  name: 'system',
  test: (workload: KubeObject) => isCritical(workload) || workload.metadata.namespace === SYSTEM_NAMESPACE,
}

async function systemWorkloads({read}: CheckContext): Promise<KubeObject[]> {
  const lists = WORKLOAD_KINDS.map((kind) => listOrNone(read, {group: 'apps', kind, keep: SYSTEM_WORKLOADS}))
  return (await Promise.all(lists)).flat()
}

async function onForgivenNode(context: CheckContext): Promise<(pod: KubeObject) => boolean> {
  if (context.wanted.maxUnreadyNodes === 0) return () => false
  const {nodes} = await context.census()
  return (pod) => nodes.get(nodeNameOf(pod))?.advisory ?? false
}

/** True if all that a workload lacks is on forgiven nodes. Only a DaemonSet can do without every one of its pods. */
function lacksOnly(stranded: ObjectSet, workload: KubeObject, {replicas, reason}: Finding): boolean {
  if (!replicas || reason === 'StaleGeneration' || workload.metadata.deletionTimestamp) return false
  if (replicas.ready === 0 && workload.kind !== 'DaemonSet') return false
  const labels = formatLabelSelector(valueAt(workload, 'spec.selector'))
  const {length} = stranded.select({namespace: workload.metadata.namespace, labels})
  return length > 0 && replicas.ready + length >= (replicas.desired ?? Infinity)
}

function workloadFindings(workload: KubeObject, stranded: ObjectSet, context: CheckContext): Finding[] {
  const found = mendable(objectFinding(workload, context.judge(workload)))
  if (!isCritical(workload)) return blocks(found) ? [{...found, advisory: true}] : []
  return [blocks(found) && lacksOnly(stranded, workload, found) ? forgiven(found) : found]
}

/** Ready pods get no finding, so this is what tells `--stable-for` that one flapped between two passes. */
function latestTransition(pods: readonly KubeObject[]): string | undefined {
  return (
    pods.reduce((latest, pod) => {
      const since = conditionOf(pod, 'Ready')?.since ?? ''
      return since > latest ? since : latest
    }, '') || undefined
  )
}

export const criticalPodsCheck: Check = async (subject, context) => {
  const [listed, workloads, isStranded] = await Promise.all([
    context.read.list(SYSTEM_PODS),
    systemWorkloads(context),
    onForgivenNode(context),
  ])
  if (listed === 'not-served' && workloads.length === 0) return notRun(subject, 'the input holds no pods')
  const critical = listed === 'not-served' ? [] : listed.filter(isCritical)
  const pods = critical.filter((pod) => weightOf(pod) !== 'none')
  const troubled = await Promise.all(
    pods.flatMap((pod) => {
      const trouble = troubleWith(pod, context)
      if (!trouble) return []
      return Promise.resolve(trouble).then((found) =>
        isStranded(pod) ? forgiven(found) : {...found, advisory: weightOf(pod) === 'advises'},
      )
    }),
  )
  const stranded = new ObjectSet(critical.filter((pod) => isStranded(pod) && !hasEnded(pod)))
  const owners = workloads.flatMap((workload) => workloadFindings(workload, stranded, context))
  const parts = [...owners, ...troubled, ...(listed === 'not-served' ? [notSeen(subject, 'Pod')] : [])]

  const gating = owners.filter(({object}) => object && isCritical(object))
  const counts = [
    pods.length > 0 && `${pods.length - troubled.length} of ${counted(pods.length, 'pod')}`,
    gating.length > 0 &&
      `${gating.filter(({state}) => state === 'ready').length} of ${counted(gating.length, 'workload')}`,
  ].filter(Boolean)
  if (counts.length === 0)
    return withParts(finding(subject, ready('Ready', 'no pod has a critical priority class')), parts)
  // Where nodes may come and go, so may their pods.
  const since = context.wanted.maxUnreadyNodes === 0 ? latestTransition(pods) : undefined
  return tallied(subject, ready('Ready', `${counts.join(' and ')} ready`, {since}), parts)
}
