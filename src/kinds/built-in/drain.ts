// What `kubectl drain --ignore-daemonsets` would meet on a Node.
// https://github.com/kubernetes/kubectl/blob/master/pkg/drain/filters.go

import {attempt, unlessForbidden} from '../../model/attempt.js'
import {conditionOf} from '../../model/conditions.js'
import {ReadFault} from '../../model/errors.js'
import {asList, asNumber} from '../../model/fields.js'
import {asAdvisory, blocks, finding, objectFinding, subjectOf, type Finding} from '../../model/finding.js'
import {groupBy} from '../../model/group-by.js'
import {kubectl} from '../../model/hint.js'
import {controllerOf, refOf, type KubeObject} from '../../model/object.js'
import {oncePerPass} from '../../model/once-per-pass.js'
import {listOrNone, type KindName, type Reader} from '../../model/reader.js'
import {withParts} from '../../model/roll-up.js'
import {formatLabelSelector, matchesLabels, parseLabelSelector} from '../../model/selector.js'
import {pending, ready} from '../../model/verdict.js'
import {counted, listed} from '../../model/words.js'
import type {CauseFinder, Look} from '../kind.js'
import {notSeen} from '../leaves.js'
import {terminating} from '../lifecycle.js'
import {ANYWHERE, forCauses, lists, type Read} from '../reads.js'
import {hasFinished} from './containers.js'
import {PODS} from './related.js'
import type {DisruptionBudget, Node, Pod} from './types.js'

const BUDGETS: KindName = {group: 'policy', kind: 'PodDisruptionBudget'}
// For more Nodes than this, one list of all pods is cheaper than a list for each.
const MOST_NODES_ASKED_SINGLY = 8

const NO_PODS = 'the input holds no pods, so what is on it was not checked'

const nodesAsked = new WeakMap<Reader, Set<string>>()

const podsByNode = oncePerPass(async (read: Reader) => {
  const pods = await read.list(PODS)
  return pods === 'not-served' ? undefined : groupBy(pods, (pod: Pod) => pod.spec?.nodeName)
})

/** Undefined if `--local` input holds no pods. */
async function podsOn({metadata: {name}}: Node, read: Reader): Promise<readonly Pod[] | undefined> {
  const asked = nodesAsked.get(read) ?? new Set()
  nodesAsked.set(read, asked.add(name))
  // Lets the other Nodes of this pass be counted first.
  await Promise.resolve()
  if (read.live && asked.size <= MOST_NODES_ASKED_SINGLY)
    return listOrNone(read, {...PODS, fields: `spec.nodeName=${name}`})
  const index = await podsByNode(read)
  return index && (index.get(name) ?? [])
}

function daemonSetOf(pod: Pod): string | undefined {
  const controller = controllerOf(pod)
  return controller?.kind === 'DaemonSet' && controller.apiVersion === 'apps/v1' ? controller.name : undefined
}

/** A drain leaves DaemonSet and mirror pods where they are, and nothing keeps it from removing a finished one. */
function mustLeave(pod: Pod): boolean {
  const isMirror = pod.metadata.annotations?.['kubernetes.io/config.mirror'] !== undefined
  return !hasFinished(pod) && !isMirror && !daemonSetOf(pod)
}

/** About a pod, but without its object: why the pod may be unready is no cause of a drain that is stuck. */
function about(object: KubeObject, reason: string, message: string): Finding {
  const subject = subjectOf(refOf(object))
  return finding({...subject, id: `${subject.id}#${reason}`}, pending(reason, message))
}

// Each budget is tried on every pod of its namespace, so its selector is parsed once.
const selectors = new WeakMap<DisruptionBudget, ReturnType<typeof parseLabelSelector>>()

function covers(budget: DisruptionBudget, pod: Pod): boolean {
  // An empty selector covers every pod, and an absent one covers none.
  if (!budget.spec?.selector) return false
  let selector = selectors.get(budget)
  if (!selector) selectors.set(budget, (selector = parseLabelSelector(formatLabelSelector(budget.spec.selector))))
  return matchesLabels(selector, pod.metadata.labels)
}

// https://github.com/kubernetes/kubernetes/blob/master/pkg/registry/core/pod/storage/eviction.go
function evictionRefusal(pod: Pod, budgets: readonly DisruptionBudget[]): Finding | undefined {
  if (pod.status?.phase === 'Pending' || pod.metadata.deletionTimestamp) return undefined
  const covering = budgets.filter((budget) => covers(budget, pod))
  const [budget] = covering
  if (!budget) return undefined
  if (covering.length > 1) {
    const names = listed(covering.map(({metadata}) => metadata.name))
    return about(pod, 'SeveralBudgets', `no pod can be evicted while several PodDisruptionBudgets cover it: ${names}`)
  }
  const {metadata, spec, status} = budget
  const [healthy, needed] = [asNumber(status?.currentHealthy) ?? 0, asNumber(status?.desiredHealthy) ?? 0]
  const sparesUnready = spec?.unhealthyPodEvictionPolicy === 'AlwaysAllow' || (healthy >= needed && needed > 0)
  if (sparesUnready && conditionOf(pod, 'Ready')?.status !== 'True') return undefined
  const isStale = (asNumber(status?.observedGeneration) ?? 0) < (metadata.generation ?? 0)
  if (!isStale && (asNumber(status?.disruptionsAllowed) ?? 0) > 0) return undefined
  const why = isStale
    ? 'its controller has not yet seen its last change'
    : `${counted(healthy, 'healthy pod')}, and it needs ${needed}`
  const hint = kubectl(['describe', 'poddisruptionbudget', metadata.name], metadata.namespace)
  return {...about(budget, 'DisruptionNotAllowed', `allows no disruption: ${why}`), hint}
}

/** kubectl ignores the pod of a DaemonSet only while that exists. */
async function orphanOfDaemonSet(pod: Pod, read: Reader): Promise<Finding[]> {
  const name = daemonSetOf(pod)
  if (!name || hasFinished(pod)) return []
  const sets = await unlessForbidden(
    read.list({group: 'apps', kind: 'DaemonSet', namespace: pod.metadata.namespace, name}),
  )
  if (sets?.length !== 0 || !read.live) return []
  return [about(pod, 'NoController', `its DaemonSet ${name} is gone, so a drain needs --force`)]
}

async function obstaclesOf(pod: Pod, read: Reader): Promise<Finding[]> {
  if (!mustLeave(pod)) return orphanOfDaemonSet(pod, read)
  const budgets = await listOrNone(read, {...BUDGETS, namespace: pod.metadata.namespace})
  const volumes = asList(pod.spec?.volumes).flatMap(({name = '', emptyDir}) => (emptyDir ? name : []))
  const loss = `a drain needs --delete-emptydir-data, and loses what is in ${listed(volumes)}`
  return [
    controllerOf(pod)
      ? undefined
      : about(pod, 'NoController', 'it has no controller, so a drain needs --force, and nothing replaces it'),
    evictionRefusal(pod, budgets),
    volumes.length > 0 ? asAdvisory(about(pod, 'LocalData', loss)) : undefined,
  ].filter((obstacle) => obstacle !== undefined)
}

function eachOnce(findings: readonly Finding[]): Finding[] {
  return [...new Map(findings.map((found) => [found.id, found])).values()]
}

/** `--for=drainable`. */
export async function inspectDrainable(node: Node, {read}: Look): Promise<Finding> {
  const pods = await podsOn(node, read)
  const leaving = pods?.filter(mustLeave) ?? []
  const message = pods ? `nothing stops a drain of its ${counted(leaving.length, 'pod')}` : NO_PODS
  const own = objectFinding(node, ready('Drainable', message))
  if (!pods) return withParts(own, [notSeen(own, 'Pod')])
  const obstacles = await Promise.all(pods.map((pod) => obstaclesOf(pod, read)))
  const lacksBudgets = !read.live && leaving.length > 0 && (await read.list(BUDGETS)) === 'not-served'
  return withParts(own, [...eachOnce(obstacles.flat()), ...(lacksBudgets ? [notSeen(own, BUDGETS.kind)] : [])])
}

/** A pod that has yet to leave, with what holds it there. */
async function remaining(pod: Pod, read: Reader): Promise<Finding> {
  if (pod.metadata.deletionTimestamp) return objectFinding(pod, terminating(pod) ?? pending('Terminating'))
  const obstacles = await attempt(obstaclesOf(pod, read))
  const causes = obstacles instanceof ReadFault ? [] : obstacles
  const isFree = !(obstacles instanceof ReadFault) && !causes.some(blocks)
  return {
    ...about(pod, 'NotEvicted', isFree ? 'still on its node, though nothing stops its eviction' : 'still on its node'),
    causes,
  }
}

/** `--for=drained`. */
export async function inspectDrained(node: Node, {read}: Look): Promise<Finding> {
  const pods = await podsOn(node, read)
  const left = await Promise.all((pods ?? []).filter(mustLeave).map((pod) => remaining(pod, read)))
  const verdict =
    left.length > 0
      ? pending('NotDrained', `${counted(left.length, 'pod')} still to leave`)
      : ready('Drained', pods ? 'only DaemonSet, mirror and finished pods are left' : NO_PODS)
  const own = objectFinding(node, verdict)
  return withParts(own, pods ? left : [notSeen(own, 'Pod')])
}

/** What is still on a cordoned Node, and why. Only `describe` and its like ask. */
export const cordonCauses: CauseFinder<Node> = async (node, look, {parts}) => {
  if (node.spec?.unschedulable !== true || !look.options.thorough || parts.some(blocks)) return []
  return (await inspectDrained(node, look)).parts.map(asAdvisory)
}

export const DRAIN_READS: readonly Read[] = [
  lists(PODS, ANYWHERE),
  lists(BUDGETS, ANYWHERE),
  lists('DaemonSet.apps', ANYWHERE),
  ...forCauses(lists('Event', ANYWHERE)),
]
