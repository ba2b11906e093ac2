// ServicesInReadyState counts only the services that have a status, and older releases count a failed chart as ready.
// https://github.com/k0rdent/kcm/blob/8373a241/internal/controller/clusterdeployment_controller.go (setServicesCondition)

import {conditionsOf, type Condition} from '../../model/conditions.js'
import {booleanAt, recordsAt, textAt, type Fields} from '../../model/fields.js'
import {groupBy} from '../../model/group-by.js'
import type {KubeObject} from '../../model/object.js'
import {pending, type Verdict} from '../../model/verdict.js'
import {listed} from '../../model/words.js'
import {textOf, withDetail} from '../cluster-api/conditions.js'

const RELEASE_SUFFIX = '/SveltosHelmReleaseReady'

/** Releases of k0rdent differ in which of these an unset namespace means. */
function namespacesOf(service: Fields): (string | undefined)[] {
  const namespace = textAt(service, 'namespace')
  return namespace ? [namespace] : [undefined, 'default', textAt(service, 'name')]
}

/** A MultiClusterService can report on the same service, and one success is enough. */
function troubleInStates(service: Fields, all: readonly Fields[]): string | undefined {
  const states = all.filter(
    (each) => each.name === service.name && namespacesOf(service).includes(textAt(each, 'namespace')),
  )
  const [first] = states
  if (!first) return 'has no status yet'
  if (!states.some(({state}) => state === 'Deployed')) {
    return withDetail(`is ${textAt(first, 'state')}`, textAt(first, 'failureMessage'))
  }
  const field = textAt(service, 'version') ? 'version' : 'template'
  const wanted = textAt(service, field)
  const isTaken = states.some((each) => (textAt(each, field) ?? wanted) === wanted)
  return isTaken ? undefined : `is at ${field} ${textAt(first, field)}, not ${wanted}`
}

// Older releases copy from Sveltos a condition for each feature, such as Helm, and one for each release. Either is True
// unless it has an error message, so a feature that is still being provisioned shows only by its reason.
// https://github.com/k0rdent/kcm/blob/ca22e305/internal/sveltos/status.go
function troubleInConditions(service: Fields, conditions: readonly Condition[]): string | undefined {
  const features = conditions.filter(({type}) => !type.endsWith(RELEASE_SUFFIX))
  const types = namespacesOf(service).map((namespace) => `${namespace}.${textAt(service, 'name')}${RELEASE_SUFFIX}`)
  const release = conditions.find(({type}) => types.includes(type))
  const fault = [...(release ? [release] : []), ...features].find(
    ({status, reason = ''}) => status !== 'True' || /^(Provisioning|Failed)/.test(reason),
  )
  if (fault) return withDetail('is not deployed', textOf(fault) || `${fault.type} is ${fault.reason}`)
  // Only a Helm chart has a condition of its own.
  return release || features.some(({type}) => type !== 'Helm') ? undefined : 'has no status yet'
}

/** `pending` until every service that the spec asks for is deployed. */
export function undeployedServices(object: KubeObject): Verdict | undefined {
  if (booleanAt(object, 'spec.dryRun')) return undefined
  const wanted = [...recordsAt(object, 'spec.serviceSpec.services'), ...recordsAt(object, 'spec.services')]
  const reports = recordsAt(object, 'status.services')
  const hasStates = reports.some(({state}) => state)
  const conditions = reports.flatMap((report) => conditionsOf(report, 'conditions'))
  const troubles = wanted
    .filter((service) => !booleanAt(service, 'disable'))
    .flatMap((service) => {
      const trouble = hasStates ? troubleInStates(service, reports) : troubleInConditions(service, conditions)
      return trouble ? {name: textAt(service, 'name') ?? '', trouble} : []
    })
  const messages = [...groupBy(troubles, ({trouble}) => trouble)].map(
    ([trouble, alike]) => `service ${listed(alike.map(({name}) => name))} ${trouble}`,
  )
  return messages.length > 0 ? pending('ServicesNotReady', messages.join('; ')) : undefined
}
