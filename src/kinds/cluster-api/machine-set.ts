import type {Condition} from '../../model/conditions.js'
import type {KubeObject} from '../../model/object.js'
import type {CauseFinder, Kind} from '../kind.js'
import {judges, lists} from '../reads.js'
import {explainedBy, judged} from './causes.js'
import {isUnmet} from './conditions.js'
import {ruleFrom, type StatusReader} from './lifecycle.js'
import {checkedAgainst, ownedMachines} from './members.js'
import {conditionsIn, failureOf, GROUP} from './normalise.js'
import {inBestVersion} from './reference.js'
import {readReplicas} from './replicas.js'

const readMachineSet: StatusReader = (set, conditions) =>
  readReplicas(set, conditions, ['MachinesCreated', 'MachinesReady'])

/** Whether a MachineSet says why it cannot create Machines, which no Machine could then explain. */
export function cannotCreateMachines(set: KubeObject): boolean {
  const hindered = (condition: Condition): boolean =>
    condition.type === 'MachinesCreated' ? isUnmet(condition) : /\bis blocked\b/.test(condition.message ?? '')
  return failureOf(set) !== undefined || conditionsIn(set).some(hindered)
}

const machineSetCauses: CauseFinder = async (set, look) => judged((await ownedMachines(set, look.read)).machines, look)

export const machineSetKind: Kind = {
  match: `MachineSet.${GROUP}`,
  judge: ruleFrom(readMachineSet),
  inspect: inBestVersion(checkedAgainst(ownedMachines)),
  ...explainedBy(machineSetCauses),
  reads: {inspect: [lists(`Machine.${GROUP}`)], causes: [judges(`Machine.${GROUP}`)]},
}
