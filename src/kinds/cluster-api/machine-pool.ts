import {textAt} from '../../model/fields.js'
import type {CauseFinder, Kind} from '../kind.js'
import {explainedBy, judged, providedCauses} from './causes.js'
import {unsettled} from './conditions.js'
import {ruleFrom, type StatusReader} from './lifecycle.js'
import {GROUP, isSummary, referenceAt} from './normalise.js'
import {spokenForBy} from './parts.js'
import {inBestVersion, inspectReference} from './reference.js'
import {relatives} from './relatives.js'
import {readReplicas} from './replicas.js'

const readMachinePool: StatusReader = (pool, conditions) => {
  const verdict = readReplicas(pool, conditions, ['BootstrapReady', 'InfrastructureReady', 'ReplicasReady'])
  // Its new-style counters alone prove only that instances exist.
  const vouchedFor = conditions.some(isSummary) || textAt(pool, 'status.phase') === 'Running'
  if (verdict.state !== 'ready' || vouchedFor) return verdict
  return {...verdict, ...unsettled(pool, conditions, 'Running')}
}

const machinePoolCauses: CauseFinder = async (pool, look) => {
  const [bootstrap, machines] = await Promise.all([
    providedCauses(pool, ['spec.template.spec.bootstrap.configRef'], look),
    relatives(look.read, 'Machine', pool),
  ])
  return [...bootstrap, ...judged(machines.ownedBy(pool), look)]
}

export const machinePoolKind: Kind = {
  match: `MachinePool.${GROUP}`,
  judge: ruleFrom(readMachinePool),
  // Its infrastructure gates it: a managed node group can fail while the pool only counts instances.
  inspect: inBestVersion(async (pool, look, own) => {
    const reference = referenceAt(pool, 'spec.template.spec.infrastructureRef')
    return reference ? spokenForBy(own, [await inspectReference(pool, reference, look)]) : own
  }),
  ...explainedBy(machinePoolCauses),
  display: {showsReplicas: true, hidesReadyChildren: true},
}
