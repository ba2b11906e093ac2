import {clusterCountersOf, referenceAt} from '../../kinds/cluster-api/normalise.js'
import {shortfall} from '../../kinds/cluster-api/replicas.js'
import {notSeen, type InspectContext, type Inspector} from '../../kinds/kind.js'
import {recordsAt} from '../../model/fields.js'
import {advisoryOn, objectFinding, withParts, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import {inspectReference} from './reference.js'
import {byName, relatives} from './relatives.js'
import {group, partsOrUnknown, rolledUp, totalReplicas} from './roll-up.js'

const WORKER_KINDS = [
  {kind: 'MachineDeployment', declaredAt: 'spec.topology.workers.machineDeployments'},
  {kind: 'MachinePool', declaredAt: 'spec.topology.workers.machinePools'},
] as const

/** A pool's infrastructure gates it: a managed node group can fail while the pool only counts instances. */
export const inspectMachinePool: Inspector = async (pool, context) => {
  const own = objectFinding(pool, context.judge(pool))
  const reference = referenceAt(pool, 'spec.template.spec.infrastructureRef')
  return reference ? rolledUp(own, [await inspectReference(pool, reference, context)]) : own
}

/** The findings on one kind of worker, or nothing if the files hold none of the kind. */
function workersOfKind(
  {kind, declaredAt}: (typeof WORKER_KINDS)[number],
  cluster: KubeObject,
  workers: Finding,
  context: InspectContext,
): Promise<Finding[] | undefined> {
  return partsOrUnknown(workers, `${kind}s`, async () => {
    const all = await relatives(context.read, kind, cluster)
    if (!all.served && !context.read.live) return undefined
    const found = await Promise.all(byName(all.inCluster(cluster.metadata.name)).map((each) => context.inspect(each)))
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
  return {...((knowsMore && shortfall(own)) || ready('Available', message)), replicas}
}

/** Every MachineDeployment and MachinePool of the Cluster, whether or not it has a Machine yet. */
export async function inspectWorkers(cluster: KubeObject, own: Finding, context: InspectContext): Promise<Finding> {
  const subject = group(own, 'Workers', ready('Available'))
  const kinds = await Promise.all(WORKER_KINDS.map((kind) => workersOfKind(kind, cluster, subject, context)))
  const members = kinds.flatMap((found) => found ?? [])
  const workers = withParts(group(own, 'Workers', countOf(cluster, members)), members)
  if (members.length > 0) return workers

  const advisory = kinds.some(Boolean)
    ? advisoryOn(subject, {reason: 'NoWorkers', message: 'the Cluster has no MachineDeployment or MachinePool'})
    : notSeen(subject, 'MachineDeployment or MachinePool')
  return workers.replicas ? withParts(workers, [advisory]) : advisory
}
