import type {KubeObject} from '../../model/object.js'
import type {Reader} from '../../model/reader.js'
import type {CauseFinder, Kind} from '../kind.js'
import {judges} from '../reads.js'
import {absentTemplates, explainedBy, judged} from './causes.js'
import {ruleFrom, type StatusReader} from './lifecycle.js'
import {cannotCreateMachines} from './machine-set.js'
import {checkedAgainst, type MachineMembers} from './members.js'
import {GROUP, rolloutStrategyOf} from './normalise.js'
import {inBestVersion, PROVIDED, templateReads} from './reference.js'
import {byName, DEPLOYMENT_LABEL, relatives} from './relatives.js'
import {readReplicas} from './replicas.js'

const readMachineDeployment: StatusReader = (deployment, conditions) => {
  const verdict = readReplicas(deployment, conditions)
  const strategy = rolloutStrategyOf(deployment)
  if (strategy !== 'OnDelete' || verdict.fact !== 'rollingOut') return verdict
  return {...verdict, message: `${verdict.message}; with the OnDelete strategy, old Machines stay until deleted`}
}

async function membersOf(deployment: KubeObject, read: Reader): Promise<Required<MachineMembers>> {
  const [allSets, allMachines] = await Promise.all([
    relatives(read, 'MachineSet', deployment),
    relatives(read, 'Machine', deployment),
  ])
  const sets = allSets.ownedBy(deployment)
  const machines = byName([
    ...sets.flatMap((set) => allMachines.ownedBy(set)),
    ...allMachines.labelled(DEPLOYMENT_LABEL, deployment.metadata.name),
  ])
  return {sets, machines}
}

const machineDeploymentCauses: CauseFinder = async (deployment, look, found) => {
  const [{sets, machines}, allMachines, templates] = await Promise.all([
    membersOf(deployment, look.read),
    relatives(look.read, 'Machine', deployment),
    absentTemplates(deployment, look, found),
  ])
  const lingers = (set: KubeObject): boolean =>
    !!set.metadata.deletionTimestamp && allMachines.ownedBy(set).length === 0
  const shown = sets.filter((set) => look.options.showMachineSets || cannotCreateMachines(set) || lingers(set))
  const underShown = new Set(shown.flatMap((set) => allMachines.ownedBy(set)))
  return [
    ...templates,
    ...judged(shown, look),
    ...judged(
      machines.filter((machine) => !underShown.has(machine)),
      look,
    ),
  ]
}

export const machineDeploymentKind: Kind = {
  match: `MachineDeployment.${GROUP}`,
  judge: ruleFrom(readMachineDeployment),
  inspect: inBestVersion(checkedAgainst(membersOf)),
  ...explainedBy(machineDeploymentCauses),
  reads: {
    named: PROVIDED,
    inspect: [judges(`MachineSet.${GROUP}`), judges(`Machine.${GROUP}`)],
    causes: (deployment) => [judges(`MachineSet.${GROUP}`), ...templateReads(deployment)],
  },
}
