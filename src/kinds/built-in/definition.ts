import {isDeepStrictEqual} from 'node:util'

import {attempt} from '../../model/attempt.js'
import {conditionOf} from '../../model/conditions.js'
import {ReadFault} from '../../model/errors.js'
import {recordAt, textAt} from '../../model/fields.js'
import {faultFinding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import {listOrNone} from '../../model/reader.js'
import {failed, pending, ready, reasonFrom, type Verdict} from '../../model/verdict.js'
import {stillThere} from '../finalizers.js'
import type {CauseFinder, Kind} from '../kind.js'
import {callsWebhooks} from '../webhooks/index.js'

/**
 * Once a clashing name is taken out again, the controller sees nothing to do and leaves NamesAccepted False. See `sync` in
 * https://github.com/kubernetes/apiextensions-apiserver/blob/master/pkg/controller/status/naming_controller.go
 */
function servesItsNames(definition: KubeObject): boolean {
  const accepted = recordAt(definition, 'status.acceptedNames')
  const isEstablished = conditionOf(definition, 'Established')?.status === 'True'
  return isEstablished && !!accepted && isDeepStrictEqual(accepted, recordAt(definition, 'spec.names'))
}

function judgeDefinition(definition: KubeObject): Verdict {
  const names = conditionOf(definition, 'NamesAccepted')
  if (names?.status === 'False' && !servesItsNames(definition)) {
    const message = `its names were refused: ${names.message ?? 'another definition uses them'}`
    return failed(reasonFrom(names.reason, 'NamesNotAccepted'), message, {since: names.since})
  }
  const established = conditionOf(definition, 'Established')
  const details = {since: established?.since}
  const schema = conditionOf(definition, 'NonStructuralSchema')
  const advisories =
    schema?.status === 'True'
      ? [{reason: schema.type, message: `its schema is not structural: ${schema.message ?? schema.reason}`}]
      : []
  if (established?.status === 'True') return ready('Established', 'its kind is served', {...details, advisories})
  return pending('NotEstablished', 'its kind is not served yet', details)
}

const remainingObjects: CauseFinder = async (definition, look, found) => {
  const [group, kind] = [textAt(definition, 'spec.group'), textAt(definition, 'spec.names.kind')]
  const objects = group && kind ? await attempt(listOrNone(look.read, {group, kind})) : []
  if (objects instanceof ReadFault) return [faultFinding(found, objects)]
  return objects.map((object) => stillThere(object, look))
}

export const definitionKind: Kind = {
  ...callsWebhooks,
  match: 'CustomResourceDefinition.apiextensions.k8s.io',
  judge: judgeDefinition,
  deletionCauses: remainingObjects,
  reads: {
    ...callsWebhooks.reads,
    deletionCauses: ({metadata: {name}}) =>
      name ? [{group: name.slice(name.indexOf('.') + 1), anywhere: true, steps: ['causes']}] : [],
  },
}
