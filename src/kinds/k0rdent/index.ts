// k0rdent's ClusterDeployment, and ManagedCluster before it.
import {unlessForbidden} from '../../model/attempt.js'
import {booleanAt} from '../../model/fields.js'
import {advisoryOn, blocks, failedAsPending, finding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {missing} from '../../model/verdict.js'
import {explainedBy, judged} from '../cluster-api/causes.js'
import {GROUP} from '../cluster-api/normalise.js'
import {group, hasOwnFault, partsOrUnknown, spokenForBy, totalReplicas} from '../cluster-api/parts.js'
import {subjectFor} from '../cluster-api/reference.js'
import {byName, clusterNameOf, relatives, RELEASE_LABEL} from '../cluster-api/relatives.js'
import {unreachableWorkload} from '../cluster-api/workload.js'
import type {Kind, Look} from '../kind.js'
import {none, notSeen} from '../leaves.js'
import {inspects, judges} from '../reads.js'
import {judgeK0rdent, stepsOf, whyNoCluster} from './rule.js'

/** k0rdent copies Cluster API's conditions late, and the old kind keeps only the last MachineDeployment's. */
async function inspectDeployed(object: KubeObject, own: Finding, look: Look): Promise<Finding[]> {
  const {namespace, name} = object.metadata
  const [clusters, deployments] = await Promise.all([
    relatives(look.read, 'Cluster', object),
    relatives(look.read, 'MachineDeployment', object),
  ])
  const absence = whyNoCluster(object)
  const labelled = clusters.labelled(RELEASE_LABEL, name)
  const its = labelled.length > 0 || absence ? byName(labelled) : clusters.named(name)
  const others = byName(deployments.labelled(RELEASE_LABEL, name)).filter(
    (deployment) => !its.some(({metadata}) => metadata.name === clusterNameOf(deployment)),
  )
  const found = await Promise.all([...its, ...others].map((each) => look.inspect(each)))
  if (its.length > 0) return found

  if (absence) return [advisoryOn(own, absence), ...unreachableWorkload(own, look), ...found]
  const subject = subjectFor({group: GROUP, kind: 'Cluster', namespace, name})
  if (!clusters.served && !look.read.live) return [notSeen(subject, 'Cluster'), ...found]
  return [finding(subject, missing('NotFound', 'not found; the Helm release creates it')), ...found]
}

// k0rdent copies the HelmRelease's last Ready condition, and stamps it with its own new generation.
// https://github.com/k0rdent/kcm/blob/8373a241/internal/controller/clusterdeployment_controller.go (reconcileHelmRelease)
async function inspectRelease(object: KubeObject, own: Finding, look: Look): Promise<Finding[]> {
  if (booleanAt(object, 'spec.dryRun')) return []
  const {namespace, name} = object.metadata
  const release = {group: 'helm.toolkit.fluxcd.io', kind: 'HelmRelease', namespace, name}
  const listed = await unlessForbidden(look.read.list(release))
  // Only a failure of Cluster API's ends a wait.
  if (typeof listed === 'object' && listed.length > 0) return judged(listed, look).filter(blocks).map(failedAsPending)
  if (blocks(own)) return []
  const subject = subjectFor({...release, version: 'v2'})
  if (listed === 'not-served') return look.read.live ? [] : [notSeen(subject, release.kind)]
  if (listed) return [finding(subject, missing('NotFound', 'not found; k0rdent creates it'))]
  return [advisoryOn(subject, {reason: 'NotChecked', message: 'not checked, since the user may not list HelmReleases'})]
}

async function inspectK0rdent(object: KubeObject, look: Look, own: Finding): Promise<Finding> {
  const [release, deployed] = await Promise.all([
    partsOrUnknown(own, 'Release', () => inspectRelease(object, own, look)),
    partsOrUnknown(own, 'Cluster', () => inspectDeployed(object, own, look)),
  ])
  // The HelmRelease says more than the condition that is copied from it.
  const steps = stepsOf(object)
    .filter(({name}) => name !== 'HelmRelease' || !release.some((found) => found.object))
    .map(({name, verdict}) => group(own, name, verdict))
  const parts = [...steps, ...release, ...deployed]
  // That the Cluster is absent does not say why, so then its own words must be kept.
  const unexplained = blocks(own) && parts.filter(blocks).every(({state}) => state === 'missing')
  const speaking: Finding =
    unexplained && !hasOwnFault(own) ? {...own, fact: 'ownFault', basis: own.basis ?? 'its conditions'} : own
  return {...spokenForBy(speaking, parts), replicas: totalReplicas(deployed)}
}

export const k0rdentKind: Kind = {
  match: ['ManagedCluster.hmc.mirantis.com', 'ClusterDeployment.k0rdent.mirantis.com'],
  judge: judgeK0rdent,
  inspect: inspectK0rdent,
  ...explainedBy(none),
  reads: {
    inspect: ({metadata: {name}}) => [
      inspects(`Cluster.${GROUP}`),
      inspects(`MachineDeployment.${GROUP}`),
      judges('HelmRelease.helm.toolkit.fluxcd.io', {name}),
    ],
    causes: [],
  },
}
