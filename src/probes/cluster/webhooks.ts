import {notSeen, type InspectContext} from '../../kinds/kind.js'
import {backendsOf} from '../../kinds/webhooks/backend.js'
import {textAt} from '../../model/fields.js'
import {blocks, finding, objectFinding, orUnknown, withParts, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import type {Query} from '../../model/reader.js'
import {ready} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import {backendFinding} from '../webhooks/backend.js'
import {DEFINITIONS, MUTATING, VALIDATING} from '../webhooks/configurations.js'
import {withBackends} from '../webhooks/wiring.js'

const SUBJECT = {id: 'webhooks', title: 'Webhooks'}
const CONVERTED: Query = {
  ...DEFINITIONS,
  keep: {name: 'converted', test: (definition) => textAt(definition, 'spec.conversion.strategy') === 'Webhook'},
}

/** A broken webhook that fails open stops no request, so it is only an advisory here. */
async function ownerFinding(owner: KubeObject, context: InspectContext): Promise<Finding> {
  const parts = await Promise.all(
    backendsOf(owner).map(async (backend) => {
      const found = await backendFinding(owner, backend, context)
      if (!backend.failsOpen || !blocks(found)) return found
      return {...found, advisory: true, message: `${found.message}; with failurePolicy Ignore, requests skip it`}
    }),
  )
  return withBackends(objectFinding(owner, ready('Wired', 'no request is held up')), parts)
}

/** Every admission and conversion webhook of the cluster. */
export function webhooksCheck(context: InspectContext): Promise<Finding> {
  return orUnknown(SUBJECT, async () => {
    const lists = await Promise.all([MUTATING, VALIDATING, CONVERTED].map((query) => context.read.list(query)))
    if (lists.every((list) => list === 'not-served')) {
      return {...notSeen(SUBJECT, 'webhook configuration'), ...SUBJECT}
    }
    const owners = lists.flatMap((list) => (list === 'not-served' ? [] : list))
    const parts = await Promise.all(owners.map((owner) => ownerFinding(owner, context)))
    const count = owners.flatMap(backendsOf).reduce((sum, {names}) => sum + names.length, 0)
    const message = count === 0 ? 'the cluster has no webhooks' : `${counted(count, 'webhook')}, none in the way`
    return withParts(finding(SUBJECT, ready('Wired', message)), parts)
  })
}
