import {recordAt} from '../../model/fields.js'
import {finding, objectFinding, withParts} from '../../model/finding.js'
import {ready} from '../../model/verdict.js'
import {notRun, type Check} from './check.js'

export const apiServicesCheck: Check = async (subject, context) => {
  const services = await context.read.list({group: 'apiregistration.k8s.io', kind: 'APIService'})
  if (services === 'not-served') return notRun(subject, 'the input holds no APIServices')
  // Those that the API server serves itself are many, and no news while they are available.
  const parts = services
    .map((service) => objectFinding(service, context.judge(service)))
    .filter(({object, state}) => state !== 'ready' || recordAt(object, 'spec.service'))
  return withParts(finding(subject, ready('Available', `${services.length} available`)), parts)
}
