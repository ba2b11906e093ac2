// k0rdent's ClusterDeployment, and ManagedCluster before it. Both say `Failed` during normal provisioning and recover
// from it, so neither is ever `failed` by its own word.
import {conditionOf, conditionsOf, type Condition} from '../../model/conditions.js'
import {booleanAt, textAt} from '../../model/fields.js'
import {advisoryOn, blocks, finding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {listOrNone} from '../../model/reader.js'
import {missing, pending, ready, reasonFrom, type Advisory, type Rule, type Verdict} from '../../model/verdict.js'
import type {CauseFinder, Kind, Look} from '../kind.js'
import {notSeen} from '../leaves.js'
import {judged} from './causes.js'
import {isUnmet, pendingOn, textOf, unmet} from './conditions.js'
import {paused, withoutStatus} from './lifecycle.js'
import {GROUP} from './normalise.js'
import {group, hasOwnFault, partsOrUnknown, spokenForBy, totalReplicas} from './parts.js'
import {subjectFor} from './reference.js'
import {byName, clusterNameOf, relatives, RELEASE_LABEL} from './relatives.js'
import {unreachableWorkload} from './workload.js'

/** The conditions that are k0rdent's own work, in the order of that work. */
const STEPS: Readonly<Record<string, string>> = {
  TemplateReady: 'Template',
  CredentialReady: 'Credential',
  HelmChartReady: 'HelmChart',
  HelmReleaseReady: 'HelmRelease',
  ServicesInReadyState: 'Services',
}

/** These repeat Cluster API's conditions. */
const COPIES = [
  'CAPIClusterSummary',
  'InfrastructureReady',
  'ControlPlaneInitialized',
  'ControlPlaneReady',
  'Available',
]

function notYet(condition: Condition, reason: string): Verdict | undefined {
  return condition.status === 'True' ? undefined : {...pendingOn(condition), reason}
}

export function stepsOf(object: KubeObject): {name: string; verdict: Verdict}[] {
  // Any condition can hold it back, and releases keep adding some.
  const others = conditionsOf(object)
    .filter((each) => isUnmet(each) && !['Ready', ...COPIES, ...Object.keys(STEPS)].includes(each.type))
    .map(({type}) => [type, reasonFrom(type.replace(/Ready$/, ''), 'Condition')] as const)
  return [...Object.entries(STEPS), ...others].flatMap(([type, name]) => {
    const condition = conditionOf(object, type)
    if (!condition) return []
    const done = ready('Ready', textOf(condition), {since: condition.since})
    return {name, verdict: notYet(condition, `${name}NotReady`) ?? done}
  })
}

/** Why no Cluster is to be expected beside this object, if that is so. */
function whyNoCluster(object: KubeObject): Advisory | undefined {
  const because = (reason: string, why: string): Advisory => ({reason, message: `${why}, so it has no local Cluster`})
  const region = textAt(object, 'status.region')
  if (booleanAt(object, 'spec.dryRun')) return because('DryRun', 'it is a dry run that deploys nothing')
  if (region) return because('Regional', `it is regional, with its Cluster API objects in region ${region}`)
  if (/\badopted\b/.test(textAt(object, 'spec.template') ?? '')) return because('Adopted', 'it is an adopted cluster')
  return undefined
}

const judgeK0rdent: Rule = (object) => {
  if (object.metadata.deletionTimestamp) return pending('Deleting', '', {fact: 'deleting'})
  const summary = conditionOf(object, 'Ready')
  const copies = conditionsOf(object).filter(({type}) => COPIES.includes(type))
  const said = unmet(summary ? [summary, ...copies] : copies, COPIES)
  return (
    paused(object, conditionsOf(object)) ??
    withoutStatus(object) ??
    stepsOf(object).find(({verdict}) => verdict.state !== 'ready')?.verdict ??
    (said && {...said, reason: 'Progressing'}) ??
    (summary ? undefined : pending('NotReported', 'it has no Ready condition yet', {fact: 'unexplained'})) ??
    ready('Ready', whyNoCluster(object)?.message ?? 'ready', {since: summary?.since})
  )
}

// k0rdent copies Cluster API's conditions, but late, and the old kind keeps only the last MachineDeployment's. So the
// Cluster and the MachineDeployments are read at first hand.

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

async function inspectK0rdent(object: KubeObject, look: Look, own: Finding): Promise<Finding> {
  const steps = stepsOf(object).map(({name, verdict}) => group(own, name, verdict))
  const deployed = await partsOrUnknown(own, 'Cluster', () => inspectDeployed(object, own, look))
  const parts = [...steps, ...deployed]
  // That the Cluster is absent does not say why, so then its own words must be kept.
  const unexplained = blocks(own) && parts.filter(blocks).every(({state}) => state === 'missing')
  const speaking: Finding =
    unexplained && !hasOwnFault(own) ? {...own, fact: 'ownFault', basis: own.basis ?? 'its conditions'} : own
  return {...spokenForBy(speaking, parts), replicas: totalReplicas(deployed)}
}

/** The Flux HelmRelease says more about a failed install than the condition that k0rdent copies from it. */
const k0rdentCauses: CauseFinder = async (object, look) => {
  const {namespace, name} = object.metadata
  if ((conditionOf(object, 'HelmReleaseReady')?.status ?? 'True') === 'True') return []
  const releases = await listOrNone(look.read, {
    group: 'helm.toolkit.fluxcd.io',
    kind: 'HelmRelease',
    namespace,
    name,
  })
  return judged(releases, look)
}

export const k0rdentKind: Kind = {
  match: ['ManagedCluster.hmc.mirantis.com', 'ClusterDeployment.k0rdent.mirantis.com'],
  judge: judgeK0rdent,
  inspect: inspectK0rdent,
  causes: k0rdentCauses,
  deletionCauses: k0rdentCauses,
}
