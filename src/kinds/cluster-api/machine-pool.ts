import {recordsAt, textAt, textsAt} from '../../model/fields.js'
import {objectFinding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {pending, type Verdict} from '../../model/verdict.js'
import type {CauseFinder, Kind, Look} from '../kind.js'
import {judges, lists} from '../reads.js'
import {explainedBy, judged, providedCauses} from './causes.js'
import {unsettled} from './conditions.js'
import {ruleFrom, type StatusReader} from './lifecycle.js'
import {checkedAgainst, ownedMachines} from './members.js'
import {GROUP, isSummary, referenceAt} from './normalise.js'
import {spokenForBy} from './parts.js'
import {inBestVersion, inspectReference, PROVIDED, providerReads} from './reference.js'
import {relatives} from './relatives.js'
import {readReplicas, upgrading} from './replicas.js'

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

/** What a pool's infrastructure shows that the pool has not copied yet, as during an instance refresh. */
export function poolChange(pool: KubeObject, infrastructure: KubeObject): Verdict | undefined {
  const versions = recordsAt(infrastructure, 'status.instances').flatMap((each) => textAt(each, 'version') ?? [])
  const known = new Set(textsAt(pool, 'spec.providerIDList'))
  const actual = textsAt(infrastructure, 'spec.providerIDList')
  const differs = known.size !== actual.length || actual.some((id) => !known.has(id))
  if (known.size === 0 || actual.length === 0 || !differs) return upgrading(pool, versions)
  return pending('RollingOut', 'its instances have changed, and it has not counted them yet', {fact: 'rollingOut'})
}

/** Its infrastructure gates it: a managed node group can fail while the pool only counts instances. */
async function inspectPool(pool: KubeObject, look: Look, own: Finding): Promise<Finding> {
  const reference = referenceAt(pool, 'spec.template.spec.infrastructureRef')
  const [checked, infrastructure] = await Promise.all([
    checkedAgainst(ownedMachines)(pool, look, own),
    reference && inspectReference(pool, reference, look),
  ])
  if (!infrastructure) return checked
  const change = checked.state === 'ready' && infrastructure.object && poolChange(pool, infrastructure.object)
  return spokenForBy(change ? objectFinding(pool, {...change, replicas: own.replicas}) : checked, [infrastructure])
}

export const machinePoolKind: Kind = {
  match: `MachinePool.${GROUP}`,
  judge: ruleFrom(readMachinePool),
  inspect: inBestVersion(inspectPool),
  ...explainedBy(machinePoolCauses),
  reads: {
    named: PROVIDED,
    inspect: (pool) => [
      lists(`Machine.${GROUP}`),
      ...providerReads(pool, 'infrastructure', 'spec.template.spec.infrastructureRef'),
    ],
    causes: (pool) => [
      judges(`Machine.${GROUP}`),
      ...providerReads(pool, 'bootstrap', 'spec.template.spec.bootstrap.configRef'),
    ],
  },
  display: {showsReplicas: true, hidesReadyChildren: true},
}
