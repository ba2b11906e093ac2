import {conditionOf} from '../../model/conditions.js'
import {asList, asText} from '../../model/fields.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {listed} from '../../model/words.js'
import type {Ingress, Json, Service} from './types.js'

type Published = Json<{ip: string; hostname: string; ports: {port: number; error: string}[]}>

function portErrors(object: Service | Ingress, published: readonly Published[]): Verdict | undefined {
  const ports = published.flatMap(({ports}) => asList(ports)).filter(({error}) => asText(error))
  const errors = [...new Set(ports.map(({port, error}) => `port ${port}: ${error}`))]
  const condition = conditionOf(object, 'LoadBalancerPortsError')
  if (condition?.status === 'True') errors.push(condition.message ?? condition.reason ?? condition.type)
  if (errors.length === 0) return undefined
  return pending('LoadBalancerPortsError', `its load balancer cannot serve every port: ${errors.join('; ')}`)
}

/** The verdict on a Service or Ingress by what its controller has published. */
export function judgeAddress(object: Service | Ingress, lack: string): Verdict {
  const published = asList<Published>(object.status?.loadBalancer?.ingress)
  const errors = portErrors(object, published)
  if (errors) return errors
  const addresses = published.flatMap(({ip, hostname}) => asText(ip) ?? asText(hostname) ?? [])
  if (addresses.length > 0) return ready('AddressAssigned', `at ${listed(addresses)}`)
  return pending('NoAddress', lack, {fact: 'unexplained', since: object.metadata.creationTimestamp})
}
