import type {Look} from '../../kinds/kind.js'
import {backendFinding} from '../../kinds/webhooks/backend-finding.js'
import {backendsOf} from '../../kinds/webhooks/backend.js'
import {DEFINITIONS, MUTATING, VALIDATING} from '../../kinds/webhooks/configurations.js'
import {withQuietBackends} from '../../kinds/webhooks/wiring.js'
import {textAt} from '../../model/fields.js'
import {blocks, finding, objectFinding, orUnknown, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import type {Query} from '../../model/reader.js'
import {byMessages, withParts} from '../../model/roll-up.js'
import {ready} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import {notRun} from './check.js'

const SUBJECT = {id: 'webhooks', title: 'Webhooks'}
const CONVERTED: Query = {
  ...DEFINITIONS,
  keep: {name: 'converted', test: (definition) => textAt(definition, 'spec.conversion.strategy') === 'Webhook'},
}

/** A broken webhook that fails open stops no request, so it is only an advisory here. */
async function ownerFinding(owner: KubeObject, look: Look): Promise<Finding> {
  const parts = await Promise.all(
    backendsOf(owner).map(async (backend) => {
      const found = await backendFinding(owner, backend, look)
      if (!backend.failsOpen || !blocks(found)) return found
      return {...found, advisory: true, message: `${found.message}; with failurePolicy Ignore, requests skip it`}
    }),
  )
  return withQuietBackends(withParts(objectFinding(owner, ready('Wired', 'no request is held up')), parts, byMessages))
}

/** Every admission and conversion webhook of the cluster. */
export function webhooksCheck(look: Look): Promise<Finding> {
  return orUnknown(SUBJECT, async () => {
    const lists = await Promise.all([MUTATING, VALIDATING, CONVERTED].map((query) => look.read.list(query)))
    if (lists.every((list) => list === 'not-served')) {
      return notRun(SUBJECT, 'the input holds no webhook configurations')
    }
    const owners = lists.flatMap((list) => (list === 'not-served' ? [] : list))
    const parts = await Promise.all(owners.map((owner) => ownerFinding(owner, look)))
    const count = owners.flatMap(backendsOf).reduce((sum, {names}) => sum + names.length, 0)
    const message = count === 0 ? 'the cluster has no webhooks' : `${counted(count, 'webhook')}, none in the way`
    return withParts(finding(SUBJECT, ready('Wired', message)), parts)
  })
}
