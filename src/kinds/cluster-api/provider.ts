import type {CauseFinder, Kind} from '../kind.js'
import {explainedBy, isControlPlaneMachine, judged} from './causes.js'
import {judgeControlPlane, judgeProvided} from './contract.js'
import {GROUP, provisionedFlagOf} from './normalise.js'
import {clusterNameOf, relatives} from './relatives.js'

const controlPlaneCauses: CauseFinder = async (controlPlane, look) => {
  const machines = await relatives(look.read, 'Machine', controlPlane)
  const labelled = machines.inCluster(clusterNameOf(controlPlane) ?? '').filter(isControlPlaneMachine)
  return judged([...machines.ownedBy(controlPlane), ...labelled], look)
}

// These groups also hold templates, identities and other plain configuration, which the contract does not cover.
export const providerKinds: readonly Kind[] = [
  {match: [`*ControlPlane.*controlplane.${GROUP}`, `*ControlPlane.*infrastructure.${GROUP}`], judge: judgeControlPlane},
  {match: `*.controlplane.${GROUP}`, ...explainedBy(controlPlaneCauses)},
  {
    match: [
      ...['Cluster', 'Machine', 'MachinePool'].map((kind) => `*${kind}.*infrastructure.${GROUP}`),
      `*Config.*bootstrap.${GROUP}`,
    ],
    judge: judgeProvided,
  },
  {match: `*.*.${GROUP}`, when: (object) => provisionedFlagOf(object) !== undefined, judge: judgeProvided},
]
