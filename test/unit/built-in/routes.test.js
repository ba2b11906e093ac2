import assert from 'node:assert/strict'
import {lookFor} from '../../../src/kinds/look.ts'
import {ago, clusterOf, condition, CRASHING, object, pod, workload} from './objects.js'
import {failing, refusing, scenes} from './scenes.js'

const HTTP = {name: 'http', port: 80}

function service(name, {ready = true, carried = [HTTP], spec, metadata} = {}) {
  const labels = {'kubernetes.io/service-name': name}
  return [
    object('Service', name, {metadata, spec: {selector: {app: name}, ports: [HTTP], ...spec}}),
    object('EndpointSlice', name, {
      metadata: {...metadata, labels},
      ports: carried,
      endpoints: [{conditions: {ready}}],
    }),
  ]
}

const up = service('up')
const down = service('down', {ready: false})
const secret = object('Secret', 'tls')
const certificate = (status) =>
  object('Certificate', 'site', {
    spec: {secretName: 'tls', issuerRef: {name: 'ca'}},
    status: {conditions: [condition('Ready', status, status === 'True' ? 'Ready' : 'DoesNotExist')]},
  })

describe('an Ingress', () => {
  const to = (name, port = {number: 80}) => ({service: {name, port}})
  const ingress = (backends, {spec, ...more} = {}) =>
    object('Ingress', 'web', {
      spec: {rules: [{http: {paths: backends.map((backend) => ({backend}))}}], ...spec},
      status: {loadBalancer: {ingress: [{hostname: 'lb'}]}},
      ...more,
    })
  const changed = workload('StatefulSet', {metadata: {generation: 9}})
  const action = to('redirect', {name: 'use-annotation'})
  const twoPorts = service('up', {spec: {ports: [HTTP, {name: 'admin', port: 81, targetPort: 'admin'}]}})
  // prettier-ignore
  scenes([
    ['onto a port by number and by name', [ingress([to('up'), to('up', {name: 'http'})]), up], 'ready'],
    ['onto crashing pods', [ingress([to('web')]), service('web', {ready: false}), pod('p', CRASHING)], 'pending CrashLoopBackOff'],
    ['onto them, with --fail-after', [ingress([to('web')]), service('web', {ready: false}), pod('p', CRASHING)], 'failed CrashLoopBackOff', {failAfter: 0, says: /Pod\/p/}],
    ['onto those of a workload that has just changed', [ingress([to('web')]), service('web', {ready: false}), changed, pod('p', CRASHING, {owner: changed})], 'pending CrashLoopBackOff', {failAfter: 0}],
    ['and onto a backend that may yet work', [ingress([to('web'), to('down')]), service('web', {ready: false}), pod('p', CRASHING), down], 'pending CrashLoopBackOff NoMatchingPods', {failAfter: 0}],
    ['onto no Service', [ingress([to('up')])], 'pending ServiceNotFound'],
    ['with a dead default backend', [ingress([], {spec: {defaultBackend: to('up')}})], 'pending ServiceNotFound'],
    ['onto an absent port', [ingress([to('up', {name: 'https'})]), up], 'pending ServicePortNotFound', {says: /no port https, only 80/}],
    ['onto a port that no pod has', [ingress([to('up', {number: 81})]), twoPorts], 'pending TargetPortNotFound'],
    ['onto a workload at 0', [ingress([to('web')]), service('web')[0], workload('Deployment', {spec: {replicas: 0}})], 'pending ScaledToZero'],
    ['onto no selector and no endpoint', [ingress([to('up')]), object('Service', 'up', {spec: {ports: [HTTP]}})], 'pending NoReadyEndpoints'],
    ['onto a Service being deleted', [ingress([to('up')]), service('up', {metadata: {deletionTimestamp: ago(1)}})], 'pending Terminating'],
    ['onto a LoadBalancer with no address', [ingress([to('up')]), service('up', {spec: {type: 'LoadBalancer'}})], 'ready'],
    ['onto an alias', [ingress([to('up')]), object('Service', 'up', {spec: {type: 'ExternalName'}})], 'ready'],
    ['with one dead backend of two', [ingress([to('up'), to('down')]), up, down], 'ready +NoReadyEndpoints'],
    ['with only an action', [ingress([action])], 'ready'],
    ['with an action and a dead backend', [ingress([action, to('up')])], 'pending ServiceNotFound'],
    ['with a bucket and a dead backend', [ingress([{resource: {name: 'b'}}, to('up')])], 'ready +ServiceNotFound'],
    ['with no address and no backend', [ingress([to('up')], {status: {}})], 'pending NoAddress ServiceNotFound'],
    ['with no address and no class', [ingress([], {status: {}, spec: {ingressClassName: 'x'}})], 'pending NoAddress +IngressClassNotFound'],
    ['with a port error', [ingress([], {status: {loadBalancer: {ingress: [{ip: 'a', ports: [{port: 443, error: 'NoCert'}]}]}}})], 'pending LoadBalancerPortsError', {says: /443: NoCert/}],
    ['under --shallow', [ingress([to('up')])], 'ready', {shallow: true}],
    ['whose Services are refused', [ingress([to('up')])], 'ready +NotChecked', {...refusing('Service'), says: /right to list services/}],
    ['whose endpoints are refused', [ingress([to('down')]), down], 'ready +NotChecked', refusing('EndpointSlice')],
    ['whose endpoints cannot be read just now', [ingress([to('up')]), up], 'unknown ServerError', failing('EndpointSlice')],
    ['in a file without Services', [ingress([to('up')])], 'ready +NotSeen', {local: true}],
  ])

  const secure = (metadata, hosts = ['example.test']) =>
    ingress([], {metadata, spec: {tls: [{secretName: 'tls', hosts}]}})
  const requested = secure({annotations: {'cert-manager.io/cluster-issuer': 'ca'}})
  // prettier-ignore
  scenes([
    ['with its TLS Secret', [secure(), secret], 'ready'],
    ['with its TLS Secret issued', [requested, secret, certificate('True')], 'ready'],
    ['with its TLS Secret simply absent', [secure()], 'ready +SecretNotFound'],
    ['whose Certificate has no issuer', [secure(), certificate('False')], 'pending IssuerKindNotServed'],
    ['with only a temporary certificate', [secure(), secret, certificate('False')], 'pending IssuerKindNotServed'],
    ['whose issued Secret was deleted', [secure(), certificate('True')], 'pending SecretNotFound'],
    ['whose Certificate is yet to be made', [requested], 'pending SecretNotFound'],
    ['that names no host to make one for', [secure(requested.metadata, [])], 'ready +SecretNotFound'],
    ['whose Secrets are refused', [secure()], 'ready +NotChecked', refusing('Secret')],
    ['whose Certificate vouches for a refused Secret', [secure(), certificate('True')], 'ready', refusing('Secret')],
    ['whose Certificates are refused', [requested], 'ready +SecretNotFound +NotChecked', refusing('Certificate')],
  ])
})

describe('the Gateway API', () => {
  const holds = (...types) => types.map((type) => condition(type, 'True', type))
  const GOOD = holds('Accepted', 'Programmed')
  const BAD = [condition('ResolvedRefs', 'False', 'InvalidCertificateRef')]
  const listeners = [
    {name: 'http', port: 80, protocol: 'HTTP', hostname: '*.example.test'},
    {name: 'https', port: 443, protocol: 'HTTPS', tls: {certificateRefs: [{name: 'tls'}]}},
  ]
  const gateway = ({conditions = GOOD, http = GOOD, https = GOOD, kind = 'Gateway', spec} = {}) =>
    object(kind, 'edge', {
      spec: {gatewayClassName: 'lab', listeners, ...spec},
      status: {
        conditions,
        listeners: Object.entries({http, https}).flatMap(([name, conditions]) =>
          conditions ? {name, conditions} : [],
        ),
      },
    })
  const answer = (parentRef, conditions = holds('Accepted', 'ResolvedRefs')) => ({
    parentRef: {name: 'edge', ...parentRef},
    conditions,
  })
  const to = (name, more) => ({name, port: 80, ...more})
  const route = ({
    parent,
    backendRefs = [to('up')],
    parents = [answer(parent)],
    kind = 'HTTPRoute',
    name = 'web',
    spec,
  } = {}) =>
    object(kind, name, {
      spec: {parentRefs: [{name: 'edge', ...parent}], rules: [{backendRefs}], ...spec},
      status: {parents},
    })
  const on = (sectionName, more) => route({parent: {sectionName}, ...more})
  const rest = [gateway(), up, down, secret]
  const unresolved = (reason) => [answer({}, [...holds('Accepted'), condition('ResolvedRefs', 'False', reason)])]
  const requesting = (hostname, more) => ({
    ...gateway({http: null, spec: {listeners: [{...listeners[1], hostname}]}}),
    metadata: {...gateway().metadata, annotations: {'cert-manager.io/issuer': 'ca', ...more}},
  })
  const partlyValid = [condition('Accepted', 'True', 'ListenersNotValid'), ...holds('Programmed')]
  // prettier-ignore
  scenes([
    ['a route that leads somewhere', [route(), ...rest], 'ready'],
    ['a TCPRoute onto nothing', [route({kind: 'TCPRoute', backendRefs: [to('none')]}), ...rest], 'pending ServiceNotFound'],
    ['a backend in another namespace', [route({backendRefs: [to('up', {namespace: 'other'})]}), ...rest], 'pending ServiceNotFound'],
    ['all the weight on a dead backend', [route({backendRefs: [to('up', {weight: 0}), to('down')]}), ...rest], 'pending NoMatchingPods'],
    ['no weight on a dead backend', [route({backendRefs: [to('up'), to('down', {weight: 0})]}), ...rest], 'ready'],
    ['no weight at all', [route({backendRefs: [to('up', {weight: 0})]}), ...rest], 'pending NoBackends'],
    ['only a redirect', [route({backendRefs: []}), ...rest], 'ready'],
    ['a backend of another kind', [route({backendRefs: [to('pool', {group: 'example.test', kind: 'Pool'})]}), ...rest], 'ready'],
    ['one of two backends not found', [route({backendRefs: [to('up'), to('none')], parents: unresolved('BackendNotFound')}), ...rest], 'ready +ServiceNotFound'],
    ['a backend that only its controller misses', [route({parents: unresolved('BackendNotFound')}), ...rest], 'pending BackendNotFound'],
    ['a backend that is not permitted', [route({backendRefs: [to('up'), to('none')], parents: unresolved('RefNotPermitted')}), ...rest], 'pending RefNotPermitted +ServiceNotFound'],
    ['no Gateway', [route(), up], 'pending GatewayNotFound'],
    ['no Gateway, under --shallow', [route()], 'ready', {shallow: true}],
    ['a Gateway that is refused', [route(), up], 'ready +NotChecked', refusing('Gateway')],
    ['a Gateway with no address', [route(), gateway({conditions: [...holds('Accepted'), condition('Programmed', 'False', 'AddressNotAssigned')]}), up, secret], 'pending AddressNotAssigned'],
    ['a mesh route, with no Gateway', [route({parent: {group: '', kind: 'Service', name: 'up'}}), up], 'ready'],
    ['a listener that is gone', [on('admin'), ...rest], 'pending ListenerNotFound'],
    ['a port that no listener has', [route({parent: {port: 8080}}), ...rest], 'pending ListenerNotFound'],
    ['a broken listener', [on('https'), gateway({https: BAD}), up, secret], 'pending InvalidCertificateRef'],
    ['an unreported listener', [on('https'), gateway({https: null}), up, secret], 'pending NotReported'],
    ['a broken listener beside its own', [on('http'), gateway({conditions: partlyValid, https: BAD}), up], 'ready'],
    ['one of its two listeners broken', [route(), gateway({https: BAD}), up, secret], 'ready +InvalidCertificateRef'],
    ['the only listener for its host broken', [route({spec: {hostnames: ['other.test']}}), gateway({https: BAD}), up, secret], 'pending InvalidCertificateRef'],
    ['a listener that awaits its Certificate', [on('https'), gateway(), up, certificate('False')], 'pending IssuerKindNotServed'],
    ['a ListenerSet without its Gateway', [route({parent: {kind: 'ListenerSet'}}), gateway({kind: 'ListenerSet', spec: {parentRef: {name: 'main'}}}), up, secret], 'pending GatewayNotFound'],
    ['an answer for its former listener', [on('https', {parents: [answer({sectionName: 'http'})]}), ...rest], 'pending NotReported'],
    ['a refusal by its former listener', [on('https', {parents: [answer({sectionName: 'http'}, BAD), answer({sectionName: 'https'})]}), ...rest], 'ready'],
    ['an answer that leaves the listener out', [on('https', {parents: [answer()]}), ...rest], 'ready'],
    ['only a former parent', [route({spec: {parentRefs: []}}), ...rest], 'pending NoParents'],
    ['a default Gateway', [route({spec: {parentRefs: [], useDefaultGateways: 'All'}}), ...rest], 'ready'],
    ['a Gateway that awaits its Certificate', [gateway(), certificate('False')], 'pending IssuerKindNotServed'],
    ['one whose Certificate is yet to be made', [requesting('example.test')], 'pending SecretNotFound'],
    ['one that names no host to make it for', [requesting()], 'ready +SecretNotFound'],
    ['one whose listener cert-manager ignores', [requesting('example.test', {'cert-manager.io/ignore-tls-listeners': 'a, https'})], 'ready +SecretNotFound'],
    ['a Gateway without its class', [gateway({conditions: [condition('Accepted', 'Unknown', 'Pending')]}), secret], 'pending Pending GatewayClassNotFound'],
  ])

  it('looks at a Service once for 1,000 routes onto it', async () => {
    const routes = Array.from({length: 1000}, (_, at) => route({name: `web-${at}`}))
    const pass = clusterOf(rest.flat())
    const asked = []
    const list = (query) => (asked.push(query.kind), pass.read.list(query))
    const look = lookFor({...pass, read: {...pass.read, list}}, {})
    const found = await Promise.all(routes.map((each) => look.inspect(each)))
    assert.ok(found.every(({state}) => state === 'ready'))
    assert.deepEqual(asked.sort(), ['Certificate', 'EndpointSlice', 'Gateway', 'Secret', 'Service'])
  })
})
