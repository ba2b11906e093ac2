import {recordsAt} from '../../model/fields.js'
import {advisoryOn, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {withParts} from '../../model/roll-up.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import type {Look} from '../kind.js'
import {notSeen} from '../leaves.js'
import {clusterCountersOf, conditionsIn} from './normalise.js'
import {group, partsOrUnknown, totalReplicas} from './parts.js'
import {byName, relatives} from './relatives.js'
import {shortfall} from './replicas.js'

const WORKER_KINDS = [
  {kind: 'MachineDeployment', declaredAt: 'spec.topology.workers.machineDeployments'},
  {kind: 'MachinePool', declaredAt: 'spec.topology.workers.machinePools'},
] as const

/** The findings on one kind of worker, or nothing if the files hold none of the kind. */
function workersOfKind(
  {kind, declaredAt}: (typeof WORKER_KINDS)[number],
  cluster: KubeObject,
  workers: Finding,
  look: Look,
): Promise<Finding[] | undefined> {
  return partsOrUnknown(workers, `${kind}s`, async () => {
    const all = await relatives(look.read, kind, cluster)
    if (!all.served && !look.read.live) return undefined
    const found = await Promise.all(byName(all.inCluster(cluster.metadata.name)).map((each) => look.inspect(each)))
    const declared = recordsAt(cluster, declaredAt).length
    if (found.length >= declared) return found
    const message = `${found.length} of the ${counted(declared, kind)} in its topology created`
    return [...found, group(workers, `${kind}s`, pending('NotCreated', message))]
  })
}

/** The Cluster's own count is heard only where it knows of more workers than were seen. */
function countOf(cluster: KubeObject, members: readonly Finding[]): Verdict {
  const seen = totalReplicas(members)
  const own = clusterCountersOf(cluster, 'workers')
  const knowsMore = own.ready !== undefined && (own.desired ?? 0) > (seen?.desired ?? 0)
  const replicas = knowsMore ? {ready: own.ready ?? 0, desired: own.desired} : seen
  const message = replicas ? `${replicas.ready} of ${counted(replicas.desired ?? 0, 'machine')} ready` : ''
  return {...((knowsMore && shortfall(own, conditionsIn(cluster))) || ready('Available', message)), replicas}
}

/** Every MachineDeployment and MachinePool of the Cluster, whether or not it has a Machine yet. */
export async function inspectWorkers(cluster: KubeObject, own: Finding, look: Look): Promise<Finding> {
  const subject = group(own, 'Workers', ready('Available'))
  const kinds = await Promise.all(WORKER_KINDS.map((kind) => workersOfKind(kind, cluster, subject, look)))
  const members = kinds.flatMap((found) => found ?? [])
  const workers = withParts(group(own, 'Workers', countOf(cluster, members)), members)
  if (members.length > 0) return workers

  const advisory = kinds.some(Boolean)
    ? advisoryOn(subject, {reason: 'NoWorkers', message: 'the Cluster has no MachineDeployment or MachinePool'})
    : notSeen(subject, 'MachineDeployment or MachinePool')
  return workers.replicas ? withParts(workers, [advisory]) : advisory
}
