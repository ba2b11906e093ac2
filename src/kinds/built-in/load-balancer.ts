import {asList, asText} from '../../model/fields.js'
import {pending, ready, type Verdict} from '../../model/verdict.js'
import {listed} from '../../model/words.js'
import type {Ingress, Service} from './types.js'

/** The verdict on a Service or Ingress by the address that its controller has published. */
export function judgeAddress(object: Service | Ingress, lack: string): Verdict {
  const addresses = asList<{ip?: string; hostname?: string}>(object.status?.loadBalancer?.ingress).flatMap(
    (entry) => asText(entry.ip) ?? asText(entry.hostname) ?? [],
  )
  if (addresses.length > 0) return ready('AddressAssigned', `at ${listed(addresses)}`)
  return pending('NoAddress', lack, {fact: 'unexplained', since: object.metadata.creationTimestamp})
}
