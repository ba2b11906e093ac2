import type {Fields} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import type {Verdict} from '../../model/verdict.js'
import {deciding, verdictOf} from '../conventions/evidence.js'
import {evidenceIn} from '../conventions/status.js'

export const GATEWAY_API = 'gateway.networking.k8s.io'

export function isObjection({state}: Verdict): boolean {
  return state === 'pending' || state === 'failed'
}

/** What the conditions of one listener, or of one parent of a route, say against it. */
export function objectionIn(object: KubeObject, fields: Fields, label: string, basis: string): Verdict | undefined {
  const found = deciding(evidenceIn({object, fields, path: 'status', finite: false}))
  const verdict = found && verdictOf(found)
  return verdict && isObjection(verdict) ? {...verdict, message: `${label}: ${verdict.message}`, basis} : undefined
}
