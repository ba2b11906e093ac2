import assert from 'node:assert/strict'
import {once} from 'node:events'
import {readFileSync} from 'node:fs'
import {createServer} from 'node:net'
import {join} from 'node:path'
import yaml from 'js-yaml'
import {
  assertExit,
  createAuthority,
  pod,
  reservePort,
  ROOT,
  runPlugin,
  sideBySide,
  startPlane,
  until,
} from '../support/index.js'
import * as kops from '../support/kops-cluster.js'
import {withRelay} from '../support/relay.js'

const GROUPS = 'examples/instance-groups.yaml'
const {rules} = yaml.load(readFileSync(join(ROOT, 'deploy/cluster-role.yaml'), 'utf8'))

const checkOf = ({report}, id) => report.findings.find((finding) => finding.id === id)
const reasonsOf = ({report}) => report.blockers.map(({reason}) => reason)

/** A webhook that matches no request, so that its Service and endpoints are read but never dialled. */
async function addWebhook(api) {
  const service = {namespace: 'default', name: 'policy'}
  await api.create({
    apiVersion: 'v1',
    kind: 'Service',
    metadata: service,
    spec: {selector: {app: 'policy'}, ports: [{port: 443}]},
  })
  await api.create({
    apiVersion: 'discovery.k8s.io/v1',
    kind: 'EndpointSlice',
    metadata: {...service, labels: {'kubernetes.io/service-name': service.name}},
    addressType: 'IPv4',
    ports: [{port: 443}],
    endpoints: [{addresses: ['198.51.100.1'], conditions: {ready: true}}],
  })
  const caBundle = Buffer.from((await createAuthority()).cert).toString('base64')
  await api.create({
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'ValidatingWebhookConfiguration',
    metadata: {name: 'policy'},
    webhooks: [
      {
        name: 'policy.example.test',
        clientConfig: {service, caBundle},
        rules: [{apiGroups: ['example.test'], apiVersions: ['v1'], resources: ['nothings'], operations: ['CREATE']}],
        sideEffects: 'None',
        admissionReviewVersions: ['v1'],
      },
    ],
  })
}

describe('a whole cluster', () => {
  let plane, api

  before(async () => {
    plane = await startPlane()
    api = plane.api
    plane.kubelet.start()
    await Promise.all([...kops.CONTROL_PLANE_NODES, ...kops.WORKERS].map((name) => kops.joinNode(plane, name)))
    await Promise.all([addWebhook(api), ...kops.CONTROL_PLANE_NODES.map((name) => kops.startStaticPods(plane, name))])
    await until(async () => (await api.list({apiVersion: 'v1', kind: 'Pod'})).every(({status}) => status.podIP))
  })
  after(() => plane?.stop())

  describe('that is healthy', () => {
    const it = sideBySide()

    it('shows checks, groups and nodes, with the instance groups piped in', async () => {
      const result = await plane.run('validate cluster --instance-groups -', {stdin: readFileSync(join(ROOT, GROUPS))})
      assertExit(result, 0)
      assert.match(result.stdout, /^Control plane +ready/m)
      assert.match(result.stdout, /^nodes-a +worker +3 +3 +ready/m)
      assert.match(result.stdout, /^control-plane-a +control-plane +ready/m)
    })

    it("takes kOps's flags, and spaces the counted passes", async () => {
      const result = await plane.run('validate cluster --wait 10m --count 3 --interval 300ms -o json')
      assertExit(result, 0)
      assert.ok(result.report.elapsedSeconds >= 0.6)
    })

    it('refuses a count that cannot fit in the deadline', async () => {
      assertExit(await plane.run('validate cluster --wait 15s --count 3 --interval 10s'), 2)
    })

    it('blocks on a group that is short of nodes, unless that is forgiven', async () => {
      const short = await plane.run('validate --group nodes-b=3 -o json')
      assertExit(short, 1)
      assert.deepEqual(reasonsOf(short), ['NodesNotJoined'])
      assertExit(await plane.run('validate --group nodes-b=3 --max-unready-nodes 1'), 0)
    })

    it('needs no right beyond the shipped ClusterRole', async () => {
      const result = await plane.run('wait --stable-for 500ms -v 6 -o json', await plane.user(rules))
      assertExit(result, 0)
      assert.equal(result.report.summary.ready, 7)
      assert.match(result.stderr, /watch=/)
      assert.doesNotMatch(result.stderr, /\s403\s/)
    })

    it('needs every resource of the shipped ClusterRole, and names each that is withheld', async () => {
      // Certificates are read only for a webhook whose CA bundle is injected from one.
      for (const withheld of rules.flatMap(({resources}) => resources).filter((each) => each !== 'certificates')) {
        const rest = rules
          .map((rule) => ({...rule, resources: rule.resources.filter((resource) => resource !== withheld)}))
          .filter(({resources}) => resources.length > 0)
        const result = await plane.run('validate -o json', await plane.user(rest))
        assertExit(result, 4)
        assert.match(result.report.message, new RegExp(`(get|list) ${withheld}\\b.* --skip [a-z]`))
      }
    })
  })

  describe('that is out of reach', () => {
    const it = sideBySide()

    async function assertOneBlocker(options, reason) {
      const result = await plane.run('validate -o json', {kubeconfig: plane.writeKubeconfig(options)})
      assertExit(result, 4)
      assert.deepEqual(reasonsOf(result), [reason])
      assert.match(checkOf(result, 'api').message, /on a new cluster/)
    }

    it('tells a refused connection', async () => {
      await assertOneBlocker({cluster: {server: `https://127.0.0.1:${await reservePort()}`}}, 'ConnectionRefused')
    })

    it('tells a load balancer with nothing behind it', async () => {
      const balancer = createServer((socket) => socket.on('error', () => {}).end()).listen(0, '127.0.0.1')
      await once(balancer, 'listening')
      const server = `https://127.0.0.1:${balancer.address().port}`
      await assertOneBlocker({cluster: {server}}, 'ConnectionClosed').finally(() => balancer.close())
    })

    it("tells another cluster's certificate", async () => {
      const other = Buffer.from((await createAuthority()).cert).toString('base64')
      await assertOneBlocker({cluster: {'certificate-authority-data': other}}, 'TLSError')
    })

    it('tells credentials that are not accepted', () => assertOneBlocker({user: {token: 'expired'}}, 'Unauthorized'))
  })

  describe('with one fault', () => {
    async function validateWith(object, isSettled = () => true) {
      const stored = await api.create(object)
      try {
        await until(async () => isSettled(await api.get(stored)))
        const result = await plane.run('validate -o json')
        assertExit(result, 1)
        return result
      } finally {
        await api.delete(stored)
      }
    }

    it('names a crashing critical pod in any namespace', async () => {
      const podSpec = {nodeName: kops.WORKERS[0], priorityClassName: 'system-node-critical'}
      const crashing = pod(await api.namespace(), 'agent', {image: 'example.test/agent:crash-7', podSpec})
      const result = await validateWith(crashing, ({status}) => status.podIP)
      assert.deepEqual(reasonsOf(result), ['CrashLoopBackOff'])
    })

    it('names an expired Lease', async () => {
      const result = await validateWith({
        apiVersion: 'coordination.k8s.io/v1',
        kind: 'Lease',
        metadata: {namespace: 'kube-system', name: 'kube-scheduler'},
        spec: {holderIdentity: 'gone', leaseDurationSeconds: 15, renewTime: '2020-01-01T00:00:00.000000Z'},
      })
      assert.deepEqual(reasonsOf(result), ['LeaseExpired'])
    })

    it("judges Leases and the autoscaler's status by the server's clock", async () => {
      const anHourAgo = new Date(Date.now() - 3_600_000)
      const health = {cloudProviderTarget: 4, lastProbeTime: anHourAgo.toISOString()}
      const created = await Promise.all([
        api.create({
          apiVersion: 'coordination.k8s.io/v1',
          kind: 'Lease',
          metadata: {namespace: 'kube-system', name: 'kube-scheduler'},
          spec: {
            holderIdentity: 'a',
            leaseDurationSeconds: 15,
            renewTime: anHourAgo.toISOString().replace('Z', '000Z'),
          },
        }),
        api.create({
          apiVersion: 'v1',
          kind: 'ConfigMap',
          metadata: {namespace: 'kube-system', name: 'cluster-autoscaler-status'},
          data: {
            status: yaml.dump({autoscalerStatus: 'Running', nodeGroups: [{name: 'nodes-b.example.test', health}]}),
          },
        }),
      ])
      const result = await withRelay(plane, (relay) => {
        relay.handle = async (call) =>
          call.path === '/version' ? call.reply(200, await call.fetch(), {date: anHourAgo.toUTCString()}) : call.pass()
        return plane.run('validate -o json', {kubeconfig: relay.kubeconfig})
      }).finally(() => Promise.all(created.map((object) => api.delete(object))))
      assert.deepEqual(reasonsOf(result), ['NodesNotJoined'])
    })

    it("names a group below the autoscaler's target", async () => {
      const health = {cloudProviderTarget: 4, lastProbeTime: new Date().toISOString()}
      const result = await validateWith({
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: {namespace: 'kube-system', name: 'cluster-autoscaler-status'},
        data: {status: yaml.dump({autoscalerStatus: 'Running', nodeGroups: [{name: 'nodes-b.example.test', health}]})},
      })
      assert.match(result.report.message, /group nodes-b has 2 of 4 expected nodes/)
    })

    it('names an unavailable APIService', async () => {
      const spec = {group: 'metrics.example.test', version: 'v1', groupPriorityMinimum: 100, versionPriority: 100}
      const result = await validateWith(
        {
          apiVersion: 'apiregistration.k8s.io/v1',
          kind: 'APIService',
          metadata: {name: 'v1.metrics.example.test'},
          spec: {...spec, service: {namespace: 'default', name: 'absent'}},
        },
        ({status}) => status?.conditions,
      )
      assert.match(checkOf(result, 'apiservices').message, /v1\.metrics\.example\.test/)
    })

    it('names etcd when it stops answering', async () => {
      plane.signal('etcd', 'SIGSTOP')
      const wait = plane.start('wait --only api --stable-for 1m --interval 200ms')
      await wait.untilStderr(/etcd/).finally(() => plane.signal('etcd', 'SIGCONT'))
      await wait.kill()
    })
  })
})

describe('the snapshots in examples/', () => {
  const it = sideBySide()
  const local = (name, more = '') => runPlugin(`validate --local -f examples/snapshots/${name}.yaml -o json ${more}`)

  it('show a birth, with the live checks not run', async () => {
    const result = await local('cluster-birth', `cluster --instance-groups ${GROUPS}`)
    assertExit(result, 1)
    assert.equal(checkOf(result, 'api').reason, 'NotRun')
    assert.deepEqual(checkOf(result, 'nodes').replicas, {ready: 2, desired: 4})
  })

  it('show a rollout that is stuck, and then done', async () => {
    assert.deepEqual(reasonsOf(await local('rollout-stuck')), ['ImagePullBackOff'])
    assertExit(await local('rollout-done'), 0)
  })
})
