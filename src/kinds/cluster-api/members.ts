// Counters are summed from Machines, through MachineSets, by one controller after another. So for a moment a new
// generation stands with the old counts, and an owner that calls itself ready is checked against its members.
// https://github.com/kubernetes-sigs/cluster-api/blob/ae7ff047/core/reconcilers/machinedeployment/machinedeployment_status.go

import {unlessForbidden} from '../../model/attempt.js'
import {numberAt, recordAt, textAt, timeAt} from '../../model/fields.js'
import {advisoryOn, objectFinding} from '../../model/finding.js'
import {refOf, titleOf, type KubeObject} from '../../model/object.js'
import type {Reader} from '../../model/reader.js'
import {withParts} from '../../model/roll-up.js'
import {pending, type Verdict} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import type {Kind, Look} from '../kind.js'
import {textOf} from './conditions.js'
import {conditionsIn, rolloutAfterOf} from './normalise.js'
import {relatives} from './relatives.js'
import {shortfall, upgrading} from './replicas.js'

export interface MachineMembers {
  machines: readonly KubeObject[]
  /** A MachineDeployment's. */
  sets?: readonly KubeObject[]
}

// https://github.com/kubernetes-sigs/cluster-api/blob/ae7ff047/core/reconcilers/machinedeployment/mdutil/util.go (MachineTemplateUpToDate)
const ROLLOUT_FIELDS = [
  'version',
  'failureDomain',
  'infrastructureRef.kind',
  'infrastructureRef.name',
  'bootstrap.configRef.kind',
  'bootstrap.configRef.name',
  'bootstrap.dataSecretName',
].map((field) => `spec.template.spec.${field}`)

function rollingOut(member: KubeObject, why: string): Verdict {
  return pending('RollingOut', `${titleOf(refOf(member))} is to be replaced: ${why}`, {fact: 'rollingOut'})
}

function outdatedSet(owner: KubeObject, set: KubeObject): Verdict | undefined {
  if (!recordAt(set, 'spec.template.spec.infrastructureRef')) return undefined
  const field = ROLLOUT_FIELDS.find((path) => textAt(set, path) !== textAt(owner, path))
  return field ? rollingOut(set, `its ${field} is out of date`) : undefined
}

function outdatedMachine(machine: KubeObject): Verdict | undefined {
  const condition = conditionsIn(machine).find(({type, status}) => type === 'UpToDate' && status === 'False')
  return condition && rollingOut(machine, textOf(condition) || 'it is not up to date')
}

function restarted(owner: KubeObject, members: readonly KubeObject[], now: number): Verdict | undefined {
  const after = rolloutAfterOf(owner)
  if (after === undefined || after > now) return undefined
  const older = members.find((member) => (timeAt(member, 'metadata.creationTimestamp') ?? after) < after)
  return older && rollingOut(older, 'it is older than the rollout that was asked for')
}

function miscounted(machines: readonly KubeObject[], desired: number, look: Look): Verdict | undefined {
  // Nothing updates a paused Machine, so it cannot know better than the counters.
  const unready = machines.filter((machine) => {
    const {state, fact} = look.judge(machine)
    return state !== 'ready' && fact !== 'paused'
  })
  if (unready.length === 0) {
    return machines.length > desired ? shortfall({desired, ready: machines.length}, []) : undefined
  }
  return pending(
    'MachinesNotReady',
    `${machines.length - unready.length} of ${counted(machines.length, 'machine')} ready`,
  )
}

function objectionOf(
  owner: KubeObject,
  {machines, sets = []}: MachineMembers,
  desired: number,
  look: Look,
): Verdict | undefined {
  const active = sets.filter((set) => numberAt(set, 'spec.replicas') || numberAt(set, 'status.replicas'))
  return (
    upgrading(
      owner,
      machines.flatMap((machine) => textAt(machine, 'spec.version') ?? []),
    ) ??
    machines.map(outdatedMachine).find(Boolean) ??
    active.map((set) => outdatedSet(owner, set)).find(Boolean) ??
    restarted(owner, [...active, ...machines], look.now) ??
    miscounted(machines, desired, look)
  )
}

/** Only what members show counts against their owner, and not that there are none: files often leave them out. */
export function checkedAgainst(
  membersOf: (owner: KubeObject, read: Reader) => Promise<MachineMembers>,
): NonNullable<Kind['inspect']> {
  return async (owner, look, own) => {
    const {state, replicas} = own
    if (state !== 'ready' || replicas?.desired === undefined) return own
    const members = await unlessForbidden(membersOf(owner, look.read))
    if (!members) {
      const message = 'its counters were not checked, since the user may not list its Machines or MachineSets'
      return withParts(own, [advisoryOn(own, {reason: 'MachinesNotChecked', message})])
    }
    const objection = objectionOf(owner, members, replicas.desired, look)
    return objection ? objectFinding(owner, {...objection, replicas}) : own
  }
}

export async function ownedMachines(owner: KubeObject, read: Reader): Promise<MachineMembers> {
  return {machines: (await relatives(read, 'Machine', owner)).ownedBy(owner)}
}
