import {recordsAt, textAt, type Fields} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {counted, listed} from '../../model/words.js'
import type {Kind} from '../kind.js'
import {faultsOn, HNC, notReconciled} from './conditions.js'

function nameOf(resource: Fields): string {
  return [textAt(resource, 'resource'), textAt(resource, 'group')].filter(Boolean).join('.')
}

function modeOf(resource: Fields): string {
  return textAt(resource, 'mode') ?? 'Propagate'
}

// The status always lists Roles and RoleBindings, and then each resource of the spec with the mode that is in force.
// https://github.com/kubernetes-sigs/hierarchical-namespaces/blob/edf6ade7/internal/hncconfig/reconciler.go
function judgeConfiguration(configuration: KubeObject): Verdict {
  const fault = faultsOn(configuration)
  if (fault) return fault
  const modes = new Map(recordsAt(configuration, 'status.resources').map((each) => [nameOf(each), modeOf(each)]))
  if (modes.size === 0) return notReconciled()
  const unapplied = recordsAt(configuration, 'spec.resources').filter(
    (each) => modeOf(each) !== (modes.get(nameOf(each)) ?? 'Ignore'),
  )
  if (unapplied.length > 0)
    return pending('ModeNotApplied', `HNC has not yet applied the mode of ${listed(unapplied.map(nameOf))}`)
  return ready('Active', `${counted(modes.size, 'resource')} configured`)
}

export const configurationKind: Kind = {match: `HNCConfiguration.${HNC}`, judge: judgeConfiguration}
