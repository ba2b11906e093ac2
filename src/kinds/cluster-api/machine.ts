import {textAt} from '../../model/fields.js'
import {ready} from '../../model/verdict.js'
import type {CauseFinder, Kind} from '../kind.js'
import {explainedBy, providedCauses} from './causes.js'
import {activity, readySince, unmet, unsettled} from './conditions.js'
import {closedGate} from './gates.js'
import {ruleFrom, type StatusReader} from './lifecycle.js'
import {GROUP} from './normalise.js'
import {inBestVersion, PROVIDED, providerReads} from './reference.js'

// The old-style Ready leaves out the Node.
const MACHINE_CONDITIONS = ['BootstrapReady', 'BootstrapConfigReady', 'InfrastructureReady', 'NodeHealthy']

const readMachine: StatusReader = (machine, conditions) => {
  const node = textAt(machine, 'status.nodeRef.name')
  return (
    unmet(conditions, MACHINE_CONDITIONS) ??
    closedGate(machine, conditions, 'spec.readinessGates') ??
    activity(conditions) ??
    unsettled(machine, conditions, 'Running') ??
    ready('Running', node ? `running as node ${node}` : 'running', {since: readySince(conditions)})
  )
}

const machineCauses: CauseFinder = (machine, look) =>
  providedCauses(machine, ['spec.bootstrap.configRef', 'spec.infrastructureRef'], look)

export const machineKind: Kind = {
  match: `Machine.${GROUP}`,
  judge: ruleFrom(readMachine),
  inspect: inBestVersion(),
  ...explainedBy(machineCauses),
  reads: {
    named: PROVIDED,
    inspect: [],
    causes: (machine) => [
      ...providerReads(machine, 'bootstrap', 'spec.bootstrap.configRef'),
      ...providerReads(machine, 'infrastructure', 'spec.infrastructureRef'),
    ],
  },
  // Its bootstrap and infrastructure objects only repeat it.
  display: {showsReplicas: true, hidesReadyChildren: true, keepsRow: true},
}
