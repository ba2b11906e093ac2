import assert from 'node:assert/strict'
import {once} from 'node:events'
import {writeFileSync} from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import {join} from 'node:path'
import {reasonsOf} from '../support/findings.js'
import {
  assertExit,
  barePlane,
  crd,
  createAuthority,
  reservePort,
  sideBySide,
  skip,
  temporaryFolder,
  until,
} from '../support/index.js'
import {startProxy} from '../support/proxy.js'
import {sceneOn} from '../support/scene.js'
import {readyDeployment} from '../support/settled.js'

const GATEWAY_API = 'gateway.networking.k8s.io'
const HOST = 'shop.example.test'
const LOOPBACK = {loadBalancer: {ingress: [{ip: '127.0.0.1'}]}}

describe('--http', () => {
  const it = sideBySide()
  const servers = []
  let plane, authority, certificate

  before(async () => {
    ;[plane, authority] = await Promise.all([barePlane(), createAuthority()])
    certificate = await authority.issue({hosts: [HOST]})
  })
  after(() => servers.forEach((server) => server.close().closeAllConnections()))

  /** Answers with `site.status`, or else as `answer` does, and records what it was asked. */
  async function startSite({secure, answer, address = '127.0.0.1'} = {}) {
    const site = {status: 200, requests: []}
    const server = (secure ? https : http).createServer(secure ? certificate : {}, (request, response) => {
      const {method, url, headers, socket} = request
      site.requests.push({method, url, headers, sni: socket.servername, at: performance.now()})
      if (answer) answer(response, site)
      else response.writeHead(site.status, {location: '/elsewhere'}).end('the body')
    })
    servers.push(server)
    await once(server.listen(0, address), 'listening')
    const {port} = server.address()
    return Object.assign(site, {port, flag: `--http-address 127.0.0.1:${port}`})
  }

  async function scene() {
    const made = await sceneOn(plane)
    return {
      ...made,
      ingress: (spec = {}, name = 'web') =>
        made.add('networking.k8s.io/v1', 'Ingress', name, {
          spec: {rules: [{host: HOST}], ...spec},
          status: LOOPBACK,
        }),
      async service(name, spec, status) {
        await made.add('v1', 'Service', name, {spec, status})
        await made.add('discovery.k8s.io/v1', 'EndpointSlice', name, {
          metadata: {labels: {'kubernetes.io/service-name': name}},
          addressType: 'FQDN',
          endpoints: [{addresses: ['pod.example.test']}],
        })
      },
    }
  }

  it('sends one bare GET for each host and path, and nothing without the flag', async () => {
    const [{ingress, report}, site] = await Promise.all([scene(), startSite()])
    await ingress({rules: [{host: HOST}, {host: HOST}, {host: 'api.example.test'}]})
    await report('validate ing/web', 0)
    assert.equal(site.requests.length, 0)
    const {findings} = await report(`validate ing/web --http /healthz --http /é?limit=100=200 ${site.flag}`, 0)
    assert.equal(findings[0].parts.filter(({reason}) => reason === 'Answered').length, 4)
    assert.deepEqual(
      [...new Set(site.requests.map(({method, url, headers}) => `${method} ${headers.host}${url}`))].sort(),
      [
        'GET api.example.test/%C3%A9?limit=100',
        'GET api.example.test/healthz',
        `GET ${HOST}/%C3%A9?limit=100`,
        `GET ${HOST}/healthz`,
      ],
    )
    await report(`validate ing/web --http / ${site.flag} --as admin --as-group system:masters`, 0)
    assert.deepEqual(Object.keys(site.requests.at(-1).headers).sort(), ['accept', 'connection', 'host', 'user-agent'])
  })

  it('names a wrong status, follows no redirect and shows no body', async () => {
    const [{ingress, report}, site] = await Promise.all([scene(), startSite()])
    await ingress()
    site.status = 302
    const refused = await report(`validate ing/web --http / ${site.flag}`, 1)
    assert.deepEqual(reasonsOf(refused.blockers), ['UnexpectedStatus'])
    assert.match(refused.message, /GET http:\/\/shop.example.test\/: .* answered 302, not 2xx.*Ingress\/web/)
    assert.doesNotMatch(JSON.stringify(refused), /the body/)
    await report(`validate ing/web --http /=3xx ${site.flag}`, 0)
    await report(`validate ing/web --http /=301 ${site.flag}`, 1)
    assert.ok(site.requests.every(({url}) => url === '/'))
  })

  it('checks the certificate against the host, which it sends as SNI', async () => {
    const [{ingress, report}, site] = await Promise.all([scene(), startSite({secure: true})])
    await ingress({tls: [{hosts: [HOST]}]})
    await ingress({rules: [{host: 'other.example.test'}], tls: [{hosts: ['*.example.test']}]}, 'other')
    const ca = `--http-ca ${authority.certFile}`
    assert.deepEqual(reasonsOf((await report(`validate ing/web --http / ${site.flag}`, 1)).blockers), ['TLSError'])
    const {blockers} = await report(`validate ing/other --http / ${site.flag} ${ca}`, 1)
    assert.match(blockers[0].message, /TLS with .* failed: .*other\.example\.test/)
    assert.equal(site.requests.length, 0)
    await report(`validate ing/web --http / ${site.flag} ${ca}`, 0)
    assert.equal(site.requests.at(-1).sni, HOST)
    await report(`validate ing/other --http / ${site.flag} --http-insecure`, 0)
    assert.equal(site.requests.at(-1).sni, 'other.example.test')
  })

  it("goes through the environment's proxy", async () => {
    const [{ingress, report}, site] = await Promise.all([scene(), startSite({secure: true})])
    await ingress({tls: [{hosts: [HOST]}]})
    const proxy = await startProxy(site.port)
    const check = `validate ing/web --http / --http-address lb.localhost:${site.port} --http-ca ${authority.certFile}`
    await report(check, 0, {env: {HTTPS_PROXY: proxy.address}}).finally(proxy.stop)
    assert.equal(proxy.targets[0], `lb.localhost:${site.port}`)
    assert.equal(site.requests[0].sni, HOST)
  })

  it('names a connection that is refused, closed or silent, and does not wait for a body', async () => {
    const {ingress, report} = await scene()
    await ingress()
    const reasons = async (flags) => reasonsOf((await report(`wait ing/web --http / ${flags}`, 1)).blockers)
    assert.deepEqual(await reasons(`--timeout 0 --http-address 127.0.0.1:${await reservePort()}`), [
      'ConnectionRefused',
    ])
    const closing = await startSite({answer: (response) => response.destroy()})
    assert.deepEqual(await reasons(`--timeout 0 ${closing.flag}`), ['ConnectionClosed'])
    const silent = await startSite({answer() {}})
    assert.deepEqual(await reasons(`--timeout 3s ${silent.flag}`), ['NoAnswer'])
    const endless = await startSite({answer: (response) => response.write('more to come')})
    await report(`validate ing/web --http / ${endless.flag}`, 0)
  })

  it('waits at the pace of --interval', async () => {
    const answer = (response, {requests}) => response.writeHead(requests.length > 4 ? 200 : 503).end()
    const [{ingress, report}, site] = await Promise.all([scene(), startSite({answer})])
    await ingress()
    await report(`wait ing/web --http / ${site.flag} --interval 300ms --timeout 60s`, 0)
    for (const failed of [0, 1, 2, 3]) assert.ok(site.requests[failed + 1].at - site.requests[failed].at >= 290)
  })

  it('does not end a wait on an earlier answer', async () => {
    const [{add, ingress, start}, site] = await Promise.all([scene(), startSite()])
    await ingress()
    const wait = start(`wait ing/web cm/go --http / ${site.flag} --interval 10m --timeout 60s`)
    await wait.untilStderr(/ConfigMap\/go/)
    site.status = 503
    await add('v1', 'ConfigMap', 'go')
    await wait.untilStderr(/answered 503/)
    assertExit(await wait.kill(), 130)
  })

  it('starts --stable-for again after a bad answer', async () => {
    const answer = (response, {requests}) => response.writeHead(requests.length === 3 ? 503 : 200).end()
    const [{ingress, report}, site] = await Promise.all([scene(), startSite({answer})])
    await ingress()
    await report(`wait ing/web --http / ${site.flag} --interval 100ms --stable-for 3s --timeout 60s`, 0)
    assert.ok(site.requests.at(-1).at - site.requests[2].at >= 3000)
  })

  it("goes to a load balancer's address and port once it is published", async () => {
    const [{namespace, service, start}, site] = await Promise.all([scene(), startSite()])
    const ports = [
      {name: 'dns', port: 53, protocol: 'UDP'},
      {name: 'web', port: site.port},
    ]
    await service('web', {type: 'LoadBalancer', ports})
    await service('db', {ports: [{port: 5432}]})
    await service('dns', {ports: [{port: 53, protocol: 'UDP'}]})
    const wait = start('wait svc --http /healthz --timeout 60s')
    await wait.untilStderr(/no address/)
    await plane.api.patchStatus({apiVersion: 'v1', kind: 'Service', namespace, name: 'web'}, LOOPBACK)
    assertExit(await wait.result, 0)
    assert.deepEqual([...new Set(site.requests.map(({headers}) => headers.host))], [`127.0.0.1:${site.port}`])
  })

  it('goes with --for=create, for an object that gets no address, and with everything', async () => {
    const [{add, ingress, report}, site] = await Promise.all([scene(), startSite()])
    await ingress()
    site.status = 503
    assert.deepEqual(reasonsOf((await report(`validate everything --http / ${site.flag}`, 1)).blockers), [
      'UnexpectedStatus',
    ])
    await add('networking.k8s.io/v1', 'Ingress', 'bare', {spec: {rules: [{host: HOST}]}})
    await report(`validate ing/bare --for create --http / ${site.flag}`, 1)
    site.status = 200
    await report(`validate ing/bare --for create --http / ${site.flag}`, 0)
    await report(`validate ing/bare --http / ${site.flag}`, 1)
  })

  it('asks any other Service only in a Pod of its cluster, or at --http-address', async () => {
    const [{namespace, add, service, report}, site] = await Promise.all([scene(), startSite()])
    await service('web', {ports: [{port: 80}]})
    await add('v1', 'Service', 'alias', {
      spec: {type: 'ExternalName', externalName: 'localhost', ports: [{port: site.port}]},
    })
    const {hostname, port} = new URL(plane.server)
    const inPod = (KUBERNETES_SERVICE_PORT) => ({env: {KUBERNETES_SERVICE_HOST: hostname, KUBERNETES_SERVICE_PORT}})
    assert.deepEqual(reasonsOf((await report('validate svc/alias --http /', 1)).blockers), ['NoHttpAddress'])
    await report('validate svc/alias --http /', 1, inPod('1'))
    assert.equal(site.requests.length, 0)
    await report('validate svc/alias --http /', 0, inPod(port))
    await report(`validate svc/web --http / ${site.flag}`, 0)
    assert.equal(site.requests.at(-1).headers.host, `web.${namespace}.svc`)
  })

  it("goes to a Service's cluster IP in a Pod", async () => {
    // Elsewhere only 127.0.0.1 is on loopback, and the plane's Services are in 127.77.0.0/16.
    if (process.platform !== 'linux') skip()
    const {namespace, service, report} = await scene()
    await service('web', {ports: [{port: 80}]})
    const stored = await plane.api.get({apiVersion: 'v1', kind: 'Service', namespace, name: 'web'})
    const site = await startSite({address: stored.spec.clusterIP})
    await plane.api.patch(stored, {spec: {ports: [{port: site.port}]}})
    const {hostname, port} = new URL(plane.server)
    await report('validate svc/web --http /', 0, {
      env: {KUBERNETES_SERVICE_HOST: hostname, KUBERNETES_SERVICE_PORT: port},
    })
    assert.equal(site.requests[0].headers.host, `web.${namespace}.svc`)
  })

  it("goes through the HTTPS listener of an HTTPRoute's Gateway", async () => {
    const [{add, report}, plain, secure] = await Promise.all([scene(), startSite(), startSite({secure: true})])
    for (const definition of [crd(GATEWAY_API, 'Gateway'), crd(GATEWAY_API, 'HTTPRoute')]) {
      definition.metadata.annotations = {'api-approved.kubernetes.io': 'unapproved, for tests'}
      await plane.api.installCrd(definition)
    }
    const holds = (type) => [{type, status: 'True', reason: type}]
    const listeners = [
      {name: 'http', protocol: 'HTTP', port: plain.port},
      {name: 'https', protocol: 'HTTPS', port: secure.port, hostname: '*.example.test'},
    ]
    const gateway = await add(`${GATEWAY_API}/v1`, 'Gateway', 'edge', {
      spec: {listeners},
      status: {conditions: holds('Programmed')},
    })
    const parentRef = {name: 'edge'}
    await add(`${GATEWAY_API}/v1`, 'HTTPRoute', 'web', {
      spec: {parentRefs: [parentRef], hostnames: [HOST, 'old.test']},
      status: {parents: [{parentRef, conditions: holds('Accepted')}]},
    })
    const check = `validate httproute/web --http / --http-ca ${authority.certFile}`
    assert.deepEqual(reasonsOf((await report(check, 1)).blockers), ['NoHttpAddress'])
    await plane.api.patchStatus(gateway, {addresses: [{type: 'NamedAddress', value: 'pool'}, {value: '127.0.0.1'}]})
    await report(check, 0)
    assert.deepEqual(
      [secure, plain].map(({requests}) => requests[0].headers.host),
      [HOST, 'old.test'],
    )
    const {kubeconfig} = await plane.user([{apiGroups: [GATEWAY_API], resources: ['httproutes'], verbs: ['list']}])
    await report(`${check} --kubeconfig ${kubeconfig}`, 4)
  })

  it('does not pass when no target takes a request, or too many do', async () => {
    const [{namespace, ingress, report}, site] = await Promise.all([scene(), startSite()])
    await plane.api.create(readyDeployment(namespace, 'web'))
    assert.deepEqual(reasonsOf((await report('validate deploy/web --http /', 1)).blockers), ['NoHttpTarget'])
    await report('validate ing/absent --http /', 5)
    await ingress({rules: Array.from({length: 201}, (_, at) => ({host: `web-${at}.example.test`}))})
    assert.match((await report(`validate ing/web --http / ${site.flag}`, 4)).message, /limit of 200/)
    assert.equal(site.requests.length, 0)
  })

  it('is a key of a stage, which takes the address from the command line', async () => {
    const [{ingress, start}, site] = await Promise.all([scene(), startSite()])
    await ingress()
    site.status = 503
    const plan = join(temporaryFolder(), 'plan.yaml')
    writeFileSync(plan, 'version: 1\nstages:\n- {name: route, targets: [ing/web], http: /healthz=204}\n')
    const wait = start(`wait --plan ${plan} ${site.flag} --interval 100ms --timeout 60s`)
    await until(() => site.requests.length > 1)
    site.status = 204
    assertExit(await wait.result, 0)
  })

  it('refuses what it cannot do', async () => {
    for (const [flags, error] of [
      ['ing/web --http healthz', /--http: "healthz" is not a path/],
      ['ing/web --http /=ok', /"ok" is not a status/],
      ['ing/web --http / --http-address 127.0.0.1:99999', /--http-address must be HOST or HOST:PORT/],
      ['ing/web --http-address 127.0.0.1', /--http-address needs --http/],
      ['ing/web --http / --http-ca package.json', /--http-ca: package.json holds no certificate/],
      ['ing/web --http / --for delete', /--http cannot go with --for=delete/],
      ['--local -f examples/shop.yaml --http /', /--http cannot be given with --local/],
      ['cluster --http /', /--http needs objects/],
    ]) {
      const result = await plane.run(`validate ${flags}`)
      assertExit(result, 2)
      assert.match(result.stderr, error)
    }
  })
})
