import {conditionOf} from '../../model/conditions.js'
import type {KubeObject} from '../../model/object.js'
import {failed, pending, ready, reasonFrom, type Verdict} from '../../model/verdict.js'
import type {Kind} from '../kind.js'
import {callsWebhooks} from '../webhooks/index.js'

function judgeDefinition(definition: KubeObject): Verdict {
  const names = conditionOf(definition, 'NamesAccepted')
  if (names?.status === 'False') {
    const message = `its names were refused: ${names.message ?? 'another definition uses them'}`
    return failed(reasonFrom(names.reason, 'NamesNotAccepted'), message, {since: names.since})
  }
  const established = conditionOf(definition, 'Established')
  const details = {since: established?.since}
  if (established?.status === 'True') return ready('Established', 'its kind is served', details)
  return pending('NotEstablished', 'its kind is not served yet', details)
}

export const definitionKind: Kind = {
  ...callsWebhooks,
  match: 'CustomResourceDefinition.apiextensions.k8s.io',
  judge: judgeDefinition,
}
