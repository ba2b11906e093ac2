import assert from 'node:assert/strict'
import {ingressFrontends, serviceFrontends} from '../../../src/kinds/built-in/frontends.js'
import {originOf} from '../../../src/model/http.js'
import {parseExpectation, parseHttpAddress} from '../../../src/probes/http/syntax.js'
import {httpSender} from '../../../src/sources/connection/plain-request.js'

describe('the flags of --http', () => {
  for (const [given, path, status] of [
    ['/', '/', '2xx'],
    ['/healthz=204', '/healthz', '204'],
    ['/a=b=3xx', '/a=b', '3xx'],
    ['/items?limit=200', '/items?limit=200', '2xx'],
    ['/items?a=1&b=200=404', '/items?a=1&b=200', '404'],
    ['/a b%20c', '/a%20b%20c', '2xx'],
  ])
    it(`read ${given}`, () => assert.deepEqual(parseExpectation(given), {path, status}))

  for (const given of ['', '/=', '/=99', '/=600', '/a\r\nb', '/#top', 'https://shop.example.test/'])
    it(`refuse the path ${JSON.stringify(given)}`, () =>
      assert.throws(() => parseExpectation(given), {name: 'UsageError'}))

  for (const [given, address, port, secure] of [
    ['localhost', 'localhost'],
    ['::1', '::1'],
    ['[::1]:8080', '::1', 8080],
    ['https://127.0.0.1:8443/', '127.0.0.1', 8443, true],
  ])
    it(`read the address ${given}`, () => assert.deepEqual(parseHttpAddress(given), {address, port, secure}))

  for (const given of [
    '',
    ':80',
    'localhost:0',
    'localhost:',
    'localhost/path',
    'me:secret@localhost',
    'ftp://localhost',
  ])
    it(`refuse the address "${given}"`, () => assert.throws(() => parseHttpAddress(given), /must be HOST/))
})

describe('where requests go', () => {
  const status = {loadBalancer: {ingress: [{ip: '2001:db8::1'}, {hostname: 'lb.test'}]}}
  const shown = (frontends) =>
    frontends.map?.((each) => `${each.host ?? '-'} ${originOf(each.address, each)}`) ?? frontends
  const alb = (key, value) => ({[`alb.ingress.kubernetes.io/${key}`]: value})

  for (const [what, spec, expected, annotations] of [
    ['only a default backend', {}, ['- http://lb.test']],
    [
      'TLS for one of two hosts',
      {rules: [{host: 'a.test'}, {host: 'b.test'}], tls: [{hosts: ['b.test']}]},
      ['a.test http://lb.test', 'b.test https://lb.test'],
    ],
    ['a host only in its TLS', {rules: [{}], tls: [{hosts: ['a.test']}]}, ['a.test https://lb.test']],
    ['only a wildcard', {rules: [{host: '*.a.test'}]}, ['readiness.a.test http://lb.test']],
    ["an ALB's certificate", {}, ['- https://lb.test'], alb('certificate-arn', 'arn')],
    ["an ALB's ports", {}, ['- https://lb.test:8443'], alb('listen-ports', '[{"HTTP": 80}, {"HTTPS": 8443}]')],
    ['unreadable ports', {}, ['- http://lb.test'], alb('listen-ports', '{')],
  ])
    it(`for an Ingress with ${what}`, () =>
      assert.deepEqual(shown(ingressFrontends({metadata: {annotations}, spec, status})), expected))

  for (const [what, spec, expected] of [
    ['a cluster IP', {clusterIP: '198.51.100.7', ports: [{port: 9000}]}, ['web.shop.svc http://198.51.100.7:9000']],
    ['none', {clusterIP: 'None', ports: [{port: 80, targetPort: 3000}]}, ['web.shop.svc http://web.shop.svc:3000']],
    ['both schemes', {type: 'LoadBalancer', ports: [{port: 443}, {port: 80}]}, ['- http://lb.test']],
    [
      'a port for metrics',
      {
        type: 'LoadBalancer',
        ports: [
          {name: 'http-metrics', port: 9090},
          {port: 9443, appProtocol: 'https'},
        ],
      },
      ['- https://lb.test:9443'],
    ],
    ['only UDP', {ports: [{port: 53, protocol: 'UDP'}]}, {lack: 'it has no TCP port', internal: true}],
  ])
    it(`for a Service with ${what}`, () =>
      assert.deepEqual(shown(serviceFrontends({metadata: {namespace: 'shop', name: 'web'}, spec, status})), expected))

  it('names an address that does not resolve', async () => {
    const lookup = (host, _, done) => done(Object.assign(new Error(`no ${host}`), {code: 'ENOTFOUND'}))
    const send = httpSender({}, {surroundings: {env: {}, lookup}})
    const {fault} = await send({address: 'lb.test', port: 80, secure: false, path: '/'}, new AbortController().signal)
    assert.equal(fault.reason, 'DNSFailure')
  })
})
