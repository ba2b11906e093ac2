import {numberAt, recordsAt, textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {listed} from '../../model/words.js'
import {carries, endpointsIn, judgeEndpoints, ownSlices} from '../built-in/endpoints.js'
import type {ServiceAddress} from './backend.js'

const HEADLESS = {
  reason: 'HeadlessService',
  message: 'the webhook Service has no cluster IP, so only an API server with --enable-aggregator-routing can call it',
}

/**
 * Can the API server reach this port? That differs from the Service's own readiness: a load balancer's address does
 * not matter, and workloads that are scaled to 0 are no excuse. Without `slices`, endpoints are not judged.
 */
export function judgeWebhookService(
  service: KubeObject,
  {namespace, name, port}: ServiceAddress,
  slices: readonly KubeObject[] | undefined,
): Verdict {
  const named = `webhook Service ${namespace}/${name}`
  const externalName = textAt(service, 'spec.type') === 'ExternalName' && textAt(service, 'spec.externalName')
  if (externalName) return ready('ExternalName', `${named} is an alias of ${externalName}`)

  const ports = recordsAt(service, 'spec.ports')
  const called = ports.find((each) => numberAt(each, 'port') === port)
  if (!called) {
    const others = listed(ports.map((each) => String(numberAt(each, 'port'))))
    return pending('ServicePortNotFound', `${named} has no port ${port}${others && `, only ${others}`}`)
  }
  if (!slices) return ready('PortExists', `${named} has port ${port}`)

  const carrying = ownSlices(service, slices).filter((slice) => carries(slice, textAt(called, 'name')))
  const {state, reason, message} = judgeEndpoints(service, carrying)
  if (state !== 'ready' || endpointsIn(carrying).length === 0)
    return pending('NoReadyEndpoints', `${named} has no ready endpoint for port ${port}`, {fact: 'noEndpoints'})
  const advisories = textAt(service, 'spec.clusterIP') === 'None' ? [HEADLESS] : []
  return ready(reason, `${message} for port ${port}`, {advisories})
}
