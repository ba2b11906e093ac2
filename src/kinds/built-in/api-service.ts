import {conditionOf} from '../../model/conditions.js'
import {asText} from '../../model/fields.js'
import {objectFinding} from '../../model/finding.js'
import {pending, ready, reasonFrom, type Verdict} from '../../model/verdict.js'
import type {CauseFinder, Kind} from '../kind.js'
import {isUnready} from '../leaves.js'
import {inspectNamed} from '../named.js'
import {ANYWHERE, inspects} from '../reads.js'
import {SERVICES} from './related.js'
import {noStatus} from './replicas.js'
import type {ApiService} from './types.js'

function judgeApiService(apiService: ApiService): Verdict {
  const available = conditionOf(apiService, 'Available')
  if (!available) return noStatus(apiService)
  const {status, reason, message, since} = available
  if (status === 'True') return ready('Available', 'available', {since})
  return pending(reasonFrom(reason, 'Unavailable'), `unavailable${message ? `: ${message}` : ''}`, {since})
}

const apiServiceCauses: CauseFinder<ApiService> = async (apiService, look) => {
  const namespace = asText(apiService.spec?.service?.namespace)
  const name = asText(apiService.spec?.service?.name)
  if (!name) return []
  // Being scaled to 0 excuses a Service, but not the API that it serves.
  const excused = pending('NoReadyEndpoints', 'no ready endpoint', {fact: 'noEndpoints'})
  return (await inspectNamed({...SERVICES, namespace, name}, look))
    .map((found) => (found.object && found.fact === 'scaledToZero' ? objectFinding(found.object, excused) : found))
    .filter(isUnready)
}

export const apiServiceKind: Kind<ApiService> = {
  match: 'APIService.apiregistration.k8s.io',
  judge: judgeApiService,
  causes: apiServiceCauses,
  reads: {causes: [inspects(SERVICES, ANYWHERE)]},
}
