import {recordAt} from '../../model/fields.js'
import {finding} from '../../model/finding.js'
import {withParts} from '../../model/roll-up.js'
import {ready} from '../../model/verdict.js'
import {notRun, type ClusterCheck} from './check.js'

export const apiServicesCheck: ClusterCheck = async (subject, look) => {
  const services = await look.read.list({group: 'apiregistration.k8s.io', kind: 'APIService'})
  if (services === 'not-served') return notRun(subject, 'the input holds no APIServices')
  // Those that the API server serves itself are many, and no news while they are available.
  const parts = (await Promise.all(services.map((service) => look.inspect(service)))).filter(
    ({object, state}) => state !== 'ready' || recordAt(object, 'spec.service'),
  )
  return withParts(finding(subject, ready('Available', `${services.length} available`)), parts)
}
