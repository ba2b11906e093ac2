// Machines only explain: the counters of what owns them decide.
import {cannotCreateMachines} from '../../kinds/cluster-api/core.js'
import {GROUP, referenceAt} from '../../kinds/cluster-api/normalise.js'
import type {CauseFinder, InspectContext} from '../../kinds/kind.js'
import {blocks, objectFinding, withParts, type Finding} from '../../model/finding.js'
import {controllerOf, type KubeObject} from '../../model/object.js'
import {listOrNone} from '../../model/reader.js'
import {ready} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import {inspectReference} from './reference.js'
import {byName, clusterNameOf, DEPLOYMENT_LABEL, relatives} from './relatives.js'
import {asLeaf, group, hasOwnFault} from './roll-up.js'

function judged(objects: readonly KubeObject[], context: InspectContext): Finding[] {
  return byName(objects).map((object) => objectFinding(object, context.judge(object)))
}

function isControlPlaneMachine({metadata}: KubeObject): boolean {
  return metadata.labels?.[`${GROUP}/control-plane`] !== undefined
}

/** An object that cannot be found or read is mentioned, but does not displace what its parent has to say. */
async function providedCauses(parent: KubeObject, paths: string[], context: InspectContext): Promise<Finding[]> {
  const references = paths.flatMap((path) => referenceAt(parent, path) ?? [])
  const found = await Promise.all(references.map((reference) => inspectReference(parent, reference, context)))
  if (context.judge(parent).state === 'ready') return found.filter(({object}) => object)
  return found.filter(({reason}) => reason !== 'NotSeen').map((each) => ({...each, advisory: !each.object}))
}

/** Causes replace their finding among the blockers, which must not hide its pause, failure or deletion. */
export function keepingOwnFault(findCauses: CauseFinder): CauseFinder {
  return async (object, context, found) => {
    const causes = await findCauses(object, context, found)
    if (found.parts.some(blocks)) return causes
    // The explainer would put the finalizers in the place of EKS's DELETING.
    const hidden = found.reason === 'DELETING' || (hasOwnFault(found) && causes.some(blocks))
    return hidden ? [asLeaf(found), ...causes] : causes
  }
}

export const noCauses: CauseFinder = () => Promise.resolve([])

export const machineCauses: CauseFinder = (machine, context) =>
  providedCauses(machine, ['spec.bootstrap.configRef', 'spec.infrastructureRef'], context)

export const machineSetCauses: CauseFinder = async (set, context) =>
  judged((await relatives(context.read, 'Machine', set)).ownedBy(set), context)

export const machinePoolCauses: CauseFinder = async (pool, context) => {
  const [bootstrap, machines] = await Promise.all([
    providedCauses(pool, ['spec.template.spec.bootstrap.configRef'], context),
    relatives(context.read, 'Machine', pool),
  ])
  return [...bootstrap, ...judged(machines.ownedBy(pool), context)]
}

export const machineDeploymentCauses: CauseFinder = async (deployment, context) => {
  const [allSets, allMachines] = await Promise.all([
    relatives(context.read, 'MachineSet', deployment),
    relatives(context.read, 'Machine', deployment),
  ])
  const sets = allSets.ownedBy(deployment)
  const shown = context.options.showMachineSets ? sets : sets.filter(cannotCreateMachines)
  const underShown = new Set(shown.flatMap((set) => allMachines.ownedBy(set)))
  const machines = [
    ...sets.flatMap((set) => allMachines.ownedBy(set)),
    ...allMachines.labelled(DEPLOYMENT_LABEL, deployment.metadata.name),
  ].filter((machine) => !underShown.has(machine))
  return [...judged(shown, context), ...judged(machines, context)]
}

export const controlPlaneCauses: CauseFinder = async (controlPlane, context) => {
  const machines = await relatives(context.read, 'Machine', controlPlane)
  const labelled = machines.inCluster(clusterNameOf(controlPlane) ?? '').filter(isControlPlaneMachine)
  return judged([...machines.ownedBy(controlPlane), ...labelled], context)
}

/** Machines that nothing controls, under "Other". */
export const clusterCauses: CauseFinder = async (cluster, context, found) => {
  const hasControlPlane = referenceAt(cluster, 'spec.controlPlaneRef') !== undefined
  const isPlaced = (machine: KubeObject): boolean =>
    controllerOf(machine) !== undefined ||
    machine.metadata.labels?.[DEPLOYMENT_LABEL] !== undefined ||
    (hasControlPlane && isControlPlaneMachine(machine))
  const machines = (await relatives(context.read, 'Machine', cluster)).inCluster(cluster.metadata.name)
  const others = judged(
    machines.filter((machine) => !isPlaced(machine)),
    context,
  )
  if (others.length === 0) return []
  return [withParts(group(found, 'Other', ready('Running', `${counted(others.length, 'machine')} ready`)), others)]
}

/** The Flux HelmRelease says more about a failed install than the condition that k0rdent copies from it. */
export const k0rdentCauses: CauseFinder = async ({metadata: {namespace, name}}, context, found) => {
  if (!found.parts.some(({reason}) => reason === 'HelmReleaseNotReady')) return []
  const releases = await listOrNone(context.read, {
    group: 'helm.toolkit.fluxcd.io',
    kind: 'HelmRelease',
    namespace,
    name,
  })
  return judged(releases, context)
}
