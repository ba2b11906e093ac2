import type {InspectContext} from '../../kinds/kind.js'
import {withLifecycle} from '../../kinds/lifecycle.js'
import {backendsOf} from '../../kinds/webhooks/backend.js'
import {objectFinding, type Finding} from '../../model/finding.js'
import type {KubeObject} from '../../model/object.js'
import type {ProbeContext} from '../../model/reader.js'
import {ready} from '../../model/verdict.js'
import {counted} from '../../model/words.js'
import {backendFinding} from './backend.js'
import {withBackends} from './wiring.js'

/** As a target, a webhook must work whatever its failure policy: that requests skip it is no readiness. */
async function withWebhooks(found: Finding, owner: KubeObject, context: ProbeContext): Promise<Finding> {
  const parts = await Promise.all(backendsOf(owner).map((backend) => backendFinding(owner, backend, context)))
  return withBackends(found, parts)
}

export function configurationFinding(configuration: KubeObject, context: ProbeContext): Promise<Finding> {
  const count = backendsOf(configuration).flatMap(({names}) => names).length
  const verdict = withLifecycle(configuration, ready('Wired', `${counted(count, 'webhook')} wired`))
  return withWebhooks(objectFinding(configuration, verdict), configuration, context)
}

export function definitionFinding(definition: KubeObject, context: InspectContext): Promise<Finding> {
  return withWebhooks(objectFinding(definition, context.judge(definition)), definition, context)
}
