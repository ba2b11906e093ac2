import {conditions, judges, objectOf} from '../custom-objects.js'

const kind = (type) => (status, spec, metadata) => objectOf(type, {status, spec, metadata})
const STALE = {observedGeneration: 1}

describe('rules that are code', () => {
  describe('Gateway API', () => {
    const gateway = kind('Gateway.gateway.networking.k8s.io')
    const programmed = conditions('Accepted=True', 'Programmed=True')
    const route = (names, ...parents) =>
      kind('HTTPRoute.gateway.networking.k8s.io')({parents}, {parentRefs: names.map((name) => ({name}))})
    const parent = (name, ...written) => ({parentRef: {name, namespace: 'shop'}, ...conditions(...written)})
    const listeners = [{name: 'https', ...conditions('ResolvedRefs=False/InvalidCertificateRef')}]
    judges([
      ['a programmed Gateway', gateway(programmed), 'ready'],
      ['one that does not repeat Accepted', gateway(conditions('Programmed=True')), 'ready'],
      ['a Gateway that is only accepted', gateway(conditions('Accepted=True')), 'pending', /Programmed/],
      ['a broken listener', gateway({...programmed, listeners}), 'pending InvalidCertificateRef', /listener https/],
      [
        'a listener with no answer',
        gateway({...programmed, listeners: [{name: 'a'}]}, {listeners: [{name: 'a'}, {name: 'b'}]}),
        'pending',
        /listener b/,
      ],
      ['an accepted route', route(['a'], parent('a', 'Accepted=True')), 'ready', /Gateway a/],
      ['a parent that has not answered', route(['a', 'b'], parent('a', 'Accepted=True')), 'pending', /Gateway b/],
      [
        'a missing backend',
        route(['a'], parent('a', 'Accepted=True', 'ResolvedRefs=False/BackendNotFound')),
        'pending',
      ],
      ['a stale answer', route(['a'], parent('a', ['Accepted=True', STALE])), 'pending StaleGeneration'],
      ['a former parent', route(['a'], parent('old', 'Accepted=False'), parent('a', 'Accepted=True')), 'ready'],
      ['a route with no parent', route([]), 'pending NoParents'],
    ])
  })

  describe('Kubernetes', () => {
    const request = kind('CertificateSigningRequest.certificates.k8s.io')
    judges([
      ['a signing request that is only approved', request(conditions('Approved=True')), 'pending NotIssued'],
      ['one that is denied', request(conditions('Denied=True')), 'failed Denied'],
      ['one that is signed', request({certificate: 'LS0t'}), 'ready Issued'],
      ['a detached volume', kind('VolumeAttachment.storage.k8s.io')({attached: false}), 'pending'],
      ['a healthy component', objectOf('ComponentStatus', conditions('Healthy=True')), 'ready'],
    ])
  })
})
