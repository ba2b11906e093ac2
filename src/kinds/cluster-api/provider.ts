import type {KubeObject} from '../../model/object.js'
import type {Reader} from '../../model/reader.js'
import type {CauseFinder, Kind} from '../kind.js'
import {judges, lists} from '../reads.js'
import {absentTemplates, explainedBy, isControlPlaneMachine, judged} from './causes.js'
import {judgeControlPlane, judgeProvided} from './contract.js'
import {checkedAgainst, type MachineMembers} from './members.js'
import {GROUP, provisionedFlagOf} from './normalise.js'
import {templateReads} from './reference.js'
import {byName, clusterNameOf, relatives} from './relatives.js'

async function membersOf(controlPlane: KubeObject, read: Reader): Promise<MachineMembers> {
  const machines = await relatives(read, 'Machine', controlPlane)
  const labelled = machines.inCluster(clusterNameOf(controlPlane) ?? '').filter(isControlPlaneMachine)
  return {machines: byName([...machines.ownedBy(controlPlane), ...labelled])}
}

const controlPlaneCauses: CauseFinder = async (controlPlane, look, found) => {
  const [{machines}, templates] = await Promise.all([
    membersOf(controlPlane, look.read),
    absentTemplates(controlPlane, look, found),
  ])
  return [...templates, ...judged(machines, look)]
}

// These groups also hold templates, identities and other plain configuration, which the contract does not cover.
export const providerKinds: readonly Kind[] = [
  {
    match: [`*ControlPlane.*controlplane.${GROUP}`, `*ControlPlane.*infrastructure.${GROUP}`],
    judge: judgeControlPlane,
    inspect: checkedAgainst(membersOf),
    reads: {inspect: [lists(`Machine.${GROUP}`)]},
  },
  {
    match: `*.controlplane.${GROUP}`,
    ...explainedBy(controlPlaneCauses),
    reads: {causes: (controlPlane) => [judges(`Machine.${GROUP}`), ...templateReads(controlPlane)]},
  },
  {
    match: [
      ...['Cluster', 'Machine', 'MachinePool'].map((kind) => `*${kind}.*infrastructure.${GROUP}`),
      `*Config.*bootstrap.${GROUP}`,
    ],
    judge: judgeProvided,
  },
  {match: `*.*.${GROUP}`, when: (object) => provisionedFlagOf(object) !== undefined, judge: judgeProvided},
]
