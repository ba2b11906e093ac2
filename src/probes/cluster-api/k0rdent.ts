// k0rdent copies Cluster API's conditions, but late, and the old kind keeps only the last MachineDeployment's. So the
// Cluster and the MachineDeployments are read at first hand.
import {stepsOf, whyNoCluster} from '../../kinds/cluster-api/k0rdent.js'
import {GROUP} from '../../kinds/cluster-api/normalise.js'
import {notSeen, type InspectContext, type Inspector} from '../../kinds/kind.js'
import {advisoryOn, blocks, finding, objectFinding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {missing} from '../../model/verdict.js'
import {subjectFor} from './reference.js'
import {byName, clusterNameOf, relatives, RELEASE_LABEL} from './relatives.js'
import {group, partsOrUnknown, rolledUp, totalReplicas} from './roll-up.js'
import {unreachableWorkload} from './workload.js'

async function inspectDeployed(object: KubeObject, own: Finding, context: InspectContext): Promise<Finding[]> {
  const {namespace, name} = object.metadata
  const [clusters, deployments] = await Promise.all([
    relatives(context.read, 'Cluster', object),
    relatives(context.read, 'MachineDeployment', object),
  ])
  const absence = whyNoCluster(object)
  const labelled = clusters.labelled(RELEASE_LABEL, name)
  const its = labelled.length > 0 || absence ? byName(labelled) : clusters.named(name)
  const others = byName(deployments.labelled(RELEASE_LABEL, name)).filter(
    (deployment) => !its.some(({metadata}) => metadata.name === clusterNameOf(deployment)),
  )
  const found = await Promise.all([...its, ...others].map((each) => context.inspect(each)))
  if (its.length > 0) return found

  if (absence) return [advisoryOn(own, absence), ...unreachableWorkload(own, context), ...found]
  const subject = subjectFor({group: GROUP, kind: 'Cluster', namespace, name})
  if (!clusters.served && !context.read.live) return [notSeen(subject, 'Cluster'), ...found]
  return [finding(subject, missing('NotFound', 'not found; the Helm release creates it')), ...found]
}

export const inspectK0rdent: Inspector = async (object, context) => {
  const own = objectFinding(object, context.judge(object))
  const steps = stepsOf(object).map(({name, verdict}) => group(own, name, verdict))
  const deployed = await partsOrUnknown(own, 'Cluster', () => inspectDeployed(object, own, context))
  const parts = [...steps, ...deployed]
  // That the Cluster is absent does not say why, so then its own words must be kept.
  const unexplained = blocks(own) && parts.filter(blocks).every(({state}) => state === 'missing')
  const speaking = unexplained ? {...own, basis: own.basis ?? 'its conditions'} : own
  return {...rolledUp(speaking, parts), replicas: totalReplicas(deployed)}
}
