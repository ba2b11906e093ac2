import type {CauseFinder, Kind} from '../kind.js'
import {explainedBy, judged} from './causes.js'
import {ruleFrom, type StatusReader} from './lifecycle.js'
import {cannotCreateMachines} from './machine-set.js'
import {GROUP, rolloutStrategyOf} from './normalise.js'
import {inBestVersion} from './reference.js'
import {DEPLOYMENT_LABEL, relatives} from './relatives.js'
import {readReplicas} from './replicas.js'

const readMachineDeployment: StatusReader = (deployment, conditions) => {
  const verdict = readReplicas(deployment, conditions)
  const strategy = rolloutStrategyOf(deployment)
  if (strategy !== 'OnDelete' || verdict.fact !== 'rollingOut') return verdict
  return {...verdict, message: `${verdict.message}; with the OnDelete strategy, old Machines stay until deleted`}
}

const machineDeploymentCauses: CauseFinder = async (deployment, look) => {
  const [allSets, allMachines] = await Promise.all([
    relatives(look.read, 'MachineSet', deployment),
    relatives(look.read, 'Machine', deployment),
  ])
  const sets = allSets.ownedBy(deployment)
  const shown = look.options.showMachineSets ? sets : sets.filter(cannotCreateMachines)
  const underShown = new Set(shown.flatMap((set) => allMachines.ownedBy(set)))
  const machines = [
    ...sets.flatMap((set) => allMachines.ownedBy(set)),
    ...allMachines.labelled(DEPLOYMENT_LABEL, deployment.metadata.name),
  ].filter((machine) => !underShown.has(machine))
  return [...judged(shown, look), ...judged(machines, look)]
}

export const machineDeploymentKind: Kind = {
  match: `MachineDeployment.${GROUP}`,
  judge: ruleFrom(readMachineDeployment),
  inspect: inBestVersion(),
  ...explainedBy(machineDeploymentCauses),
}
