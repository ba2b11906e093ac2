import {hasFinished} from '../../kinds/built-in/containers.js'
import {LEADER_LEASES, leaderLease} from '../../kinds/leader-lease.js'
import {clusterTime} from '../../model/cluster-time.js'
import {blocks, finding, objectFinding, orUnknown, type Finding, type Subject} from '../../model/finding.js'
import {kubectl} from '../../model/hint.js'
import type {KubeObject} from '../../model/object.js'
import {findObject} from '../../model/reader.js'
import {byCount, withParts} from '../../model/roll-up.js'
import {pending, ready} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import type {NodeFinding} from './census.js'
import {awaitingNodes, notRun, problem, type ClusterCheck, type ClusterLook} from './check.js'
import {componentOf, componentsNeeded, LEADERS, SYSTEM_NAMESPACE, usesStaticPods} from './static-pods.js'
import {namingPods, nodeNameOf, SYSTEM_PODS, troubleWith} from './system-pods.js'

type PodsByNode = ReadonlyMap<KubeObject, readonly KubeObject[]>

async function hostFinding(node: NodeFinding, running: PodsByNode, look: ClusterLook): Promise<Finding> {
  // What an unready node last said of its pods is no evidence.
  if (blocks(node)) return node
  const {name} = node.object.metadata
  const subject = {id: `control-plane/${name}`, title: name}
  const pods = running.get(node.object) ?? []
  const needed = componentsNeeded(node.object, running)
  const absent = needed.filter((component) => !pods.some((pod) => componentOf(pod) === component))
  const parts = await Promise.all(
    pods.map(async (pod) => (await troubleWith(pod, look)) ?? objectFinding(pod, look.judge(pod))),
  )
  if (absent.length > 0) {
    const verdict = pending('StaticPodMissing', `node ${name} runs no pod for ${absent.join(', ')}`)
    const hint = kubectl(['get', 'pods', '--field-selector', `spec.nodeName=${name}`], SYSTEM_NAMESPACE)
    parts.push({...problem(subject, verdict), hint})
  }
  return withParts(finding(subject, ready('Running', `runs ${needed.join(', ')}`)), parts)
}

async function staticPods(subject: Subject, look: ClusterLook): Promise<Finding> {
  const [{nodes}, pods] = await Promise.all([look.census(), look.read.list(SYSTEM_PODS)])
  if (nodes.size === 0) return awaitingNodes(subject, look.read)
  const hosts = [...nodes.values()].filter(({role}) => role === 'control-plane' || role === 'api-server')
  if (hosts.length === 0) return finding(subject, ready('NotSelfHosted', 'no control-plane nodes to check'))
  if (pods === 'not-served') return notRun(subject, 'the input holds no pods')

  const components = pods.filter((pod) => componentOf(pod) && !hasFinished(pod))
  const running = new Map(
    hosts.map(({object}) => [object, components.filter((pod) => nodeNameOf(pod) === object.metadata.name)]),
  )
  const showsNone = [...running.values()].every((onHost) => onHost.length === 0)
  if (showsNone && !(await usesStaticPods([...running.keys()], look.read))) {
    return finding(subject, ready('NotSelfHosted', 'no static pods, as on k3s'))
  }
  const parts = await Promise.all(hosts.map((node) => hostFinding(node, running, look)))
  const count = `${parts.filter((part) => !blocks(part)).length} of ${counted(hosts.length, 'node')} with all static pods`
  const message = namingPods(
    count,
    parts.flatMap((part) => part.parts),
  )
  return withParts(finding(subject, ready('Running', message)), parts, byCount)
}

/** An absent Lease is no fault: hosted planes may hide theirs, and a lone server needs no election. */
async function leases(subject: Subject, look: ClusterLook): Promise<Finding> {
  const {read} = look
  // Every Lease in a file has expired since.
  const names = read.live ? LEADERS : []
  const found = await Promise.all(
    names.map((name) => findObject(read, {...LEADER_LEASES, namespace: SYSTEM_NAMESPACE, name})),
  )
  const now = found.some(Boolean) ? await clusterTime(look) : look.now
  const parts = found.flatMap((lease) => (lease ? objectFinding(lease, leaderLease(lease, now)) : []))
  return withParts(finding(subject, ready('Ready')), parts)
}

export const controlPlaneCheck: ClusterCheck = async (subject, look) => {
  const ofLeases = {id: `${subject.id}#leases`, title: subject.title}
  const [hosts, leaders] = await Promise.all([
    orUnknown(subject, () => staticPods(subject, look)),
    orUnknown(ofLeases, () => leases(ofLeases, look)),
  ])
  return withParts(hosts, leaders.fault ? [leaders] : leaders.parts)
}
