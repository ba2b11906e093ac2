import assert from 'node:assert/strict'
import {existsSync} from 'node:fs'
import {join} from 'node:path'
import {installClusterApi} from '../fixtures/cluster-api/crds.js'
import {changed, clusterObjects, condition, EKS, ofRelease, ownedBy, VERSIONS} from '../fixtures/cluster-api/objects.js'
import {assertExit, runPlugin, sideBySide, startPlane, until} from '../support/index.js'
import {startRelay, withRelay} from '../support/relay.js'

const reasons = ({report}) => report.blockers.map(({reason}) => reason)

describe('Cluster API', () => {
  const planes = {}

  before(() =>
    Promise.all(
      VERSIONS.map(async (version) => {
        planes[version] = await startPlane()
        await installClusterApi(planes[version], version)
      }),
    ),
  )
  after(() => Promise.all(Object.values(planes).map((plane) => plane.stop())))

  /** A fresh namespace, with builders for the Cluster `prod` and commands that run there. */
  async function setUp(version = 'v1beta2') {
    const plane = planes[version]
    const namespace = await plane.api.namespace()
    const make = clusterObjects(version, namespace)
    return {
      api: plane.api,
      namespace,
      make,
      healthy: () => [make.cluster(), make.infrastructure(), make.eks(), make.deployment()],
      apply: (...objects) => Promise.all(objects.map((object) => plane.api.apply(object))),
      run: (args) => plane.run(`${args} -n ${namespace}`),
      wait: (args) => plane.start(`wait ${args} -n ${namespace} --timeout 2m -o json`),
    }
  }

  for (const version of VERSIONS) {
    describe(`an EKS cluster in ${version}`, () => {
      const it = sideBySide()

      it('is waited for through its creation, until its workers are ready too', async () => {
        const {make, apply, wait} = await setUp(version)
        await apply(make.cluster({up: false}), make.infrastructure(false), make.eks(EKS.creating))
        await apply(make.deployment({existing: 0, ready: 0}))
        const waiting = wait('cluster/prod')
        await waiting.untilStderr(/EKS is creating/)
        await apply(make.cluster(), make.infrastructure(), make.eks())
        await waiting.untilStderr(/^(?!.*(ControlPlane|Infrastructure)).*MachineDeployment\/prod-md: 0 of 3/m)
        await apply(make.deployment())
        const result = await waiting.result
        assertExit(result, 0)
        const [found] = result.report.findings
        assert.deepEqual(
          found.parts.map(({title, reason}) => `${title} ${reason}`),
          [
            'ClusterInfrastructure - AWSManagedCluster/prod Provisioned',
            'ControlPlane - AWSManagedControlPlane/prod-cp ACTIVE',
            'Workers Available',
          ],
        )
        assert.deepEqual(found.replicas, {ready: 3, desired: 3})
      })

      it('is waited for through both steps of an upgrade and the gap between them', async () => {
        const {make, healthy, apply, wait} = await setUp(version)
        await apply(...healthy())
        await apply(make.eks(EKS.updating('1.30'), 'v1.32'))
        const waiting = wait('cluster/prod')
        await waiting.untilStderr(/upgrading the control plane from 1.30/)
        await apply(make.eks(EKS.active('1.31'), 'v1.32'))
        await waiting.untilStderr(/next step of the upgrade from 1.31/)
        await apply(make.eks(EKS.updating('1.31'), 'v1.32'))
        await waiting.untilStderr(/upgrading the control plane from 1.31/)
        await apply(make.eks(EKS.active('1.32'), 'v1.32'))
        assertExit(await waiting.result, 0)
      })

      it('ends a wait at once when it fails, and is then seen being deleted', async () => {
        const {api, make, healthy, apply, run, wait} = await setUp(version)
        await apply(...healthy())
        await apply(make.eks(EKS.creating))
        const waiting = wait('cluster/prod')
        await waiting.untilStderr(/EKS is creating/)
        await apply(make.eks(EKS.failed))
        const failure = await waiting.result
        assertExit(failure, 3)
        assert.equal(failure.report.outcome, 'unmet')
        assert.deepEqual(reasons(failure), ['FAILED'])

        for (const object of [make.cluster(), make.eks()]) {
          await api.patch(object, {metadata: {finalizers: ['example.test/hold']}})
          await api.delete(object)
        }
        const deletion = await run('validate cluster/prod -o json')
        assertExit(deletion, 1)
        assert.deepEqual(reasons(deletion), ['Deleting', 'DELETING', 'Finalizer'])
      })

      it('is not ready in the moment after a template change, when only its MachineSet shows it', async () => {
        const {api, make, healthy, apply, run} = await setUp(version)
        const deployment = (await apply(...healthy())).at(-1)
        await apply(ownedBy(make.set(), deployment))
        assertExit(await run('validate cluster/prod'), 0)
        const {metadata} = await api.patch(deployment, {spec: {template: {spec: {infrastructureRef: {name: 'new'}}}}})
        await api.patchStatus(deployment, {observedGeneration: metadata.generation})
        const result = await run('validate cluster/prod -o json')
        assertExit(result, 1)
        assert.deepEqual(reasons(result), ['RollingOut'])
      })

      it('is followed by --for=delete down to the drain that holds it, and blames no finalizer', async () => {
        const {api, make, apply, run} = await setUp(version)
        const held = (object, message) =>
          changed(object, {
            metadata: {finalizers: [`${object.kind.toLowerCase()}.cluster.x-k8s.io`]},
            status: {conditions: [condition('Deleting', 'True', {message})]},
          })
        const machine = changed(make.machine('-a'), {
          metadata: {labels: {'cluster.x-k8s.io/deployment-name': 'prod-md'}},
        })
        const objects = await apply(
          held(make.cluster(), 'MachineDeployments: prod-md'),
          held(make.deployment(), 'Deleting 1 Machine'),
          held(machine, 'Pod default/db: cannot evict pod'),
        )
        await Promise.all(objects.map((object) => api.delete(object)))
        const result = await run('validate cluster/prod --for=delete -o json')
        assertExit(result, 1)
        assert.match(result.report.message, /cannot evict pod/)
        assert.doesNotMatch(result.stdout, /finalizer/i)
      })

      it('is described down to the instance that cannot start, beside a node group that failed', async () => {
        const {make, healthy, apply, run} = await setUp(version)
        const nodeGroup = make.nodeGroup({ready: false, failureMessage: 'EKS nodegroup in failed CREATE_FAILED status'})
        await apply(
          ...healthy(),
          make.pool({ready: 0}),
          nodeGroup,
          make.bootstrap('-a'),
          make.instance('-a', 'no capacity'),
        )
        const [deployment] = await apply(make.deployment({ready: 2}))
        const [set] = await apply(ownedBy(make.set({ready: 2}), deployment))
        await apply(ownedBy(make.machine('-a', {running: false}), set))
        const result = await run('describe cluster prod --show-machinesets')
        assertExit(result, 0)
        assert.match(
          result.stdout,
          /Workers[^]*MachineSet\/prod-md-1[^]*Machine\/prod-a[^]*AWSMachine\/prod-a .* Error /,
        )
        assert.match(result.stdout, /AWSManagedMachinePool\/prod-pool +failed .*FAILED/)
      })
    })
  }

  it("waits for an EKS node group until its MachinePool's Nodes run the new minor version", async () => {
    const {make, apply, wait} = await setUp()
    const running = (version) =>
      changed(make.pool(), {
        spec: {template: {spec: {version: 'v1.31.9'}}},
        status: {versions: [{version, replicas: 3}]},
      })
    await apply(running('v1.30.4-eks-a7'), make.nodeGroup())
    const waiting = wait('awsmanagedmachinepool/prod-pool')
    await waiting.untilStderr(/UPDATING.*from v1.30.4/)
    await apply(running('v1.31.2-eks-a7'))
    assertExit(await waiting.result, 0)
  })

  describe('k0rdent', () => {
    const it = sideBySide()

    for (const [kind, version] of [
      ['ManagedCluster', 'v1beta1'],
      ['ClusterDeployment', 'v1beta2'],
    ]) {
      it(`waits for a ${kind} through Failed, and for its Cluster and every MachineDeployment`, async () => {
        const {make, healthy, apply, wait} = await setUp(version)
        const installing = {reason: 'Failed', message: 'install in progress. '}
        await apply(
          make.k0rdent(kind, ...['HelmReleaseReady', 'Ready'].map((type) => condition(type, 'False', installing))),
        )
        const waiting = wait(`${kind.toLowerCase()}/prod`)
        await waiting.untilStderr(/install in progress/)
        await apply(ofRelease(make.deployment({ready: 0}, '-first'), 'prod'))
        await apply(make.k0rdent(kind), ...healthy().map((object) => ofRelease(object, 'prod')))
        await waiting.untilStderr(/Cluster\/prod: MachineDeployment\/prod-first: 0 of 3/)
        await apply(make.deployment({}, '-first'))
        assertExit(await waiting.result, 0)
      })
    }
  })

  describe('--workload', () => {
    const it = sideBySide()
    // The other management cluster stands in for the workload cluster.
    const workload = () => planes.v1beta1

    function secret(namespace, kubeconfig, name = 'prod') {
      const data = {value: Buffer.from(JSON.stringify(kubeconfig)).toString('base64')}
      return {apiVersion: 'v1', kind: 'Secret', metadata: {namespace, name: `${name}-kubeconfig`}, data}
    }

    it('waits for the Secret, a renewed token and the Nodes, and prints no token', async () => {
      const {namespace, healthy, apply, wait} = await setUp()
      await Promise.all([apply(...healthy()), workload().kubelet.addNode('worker-1', {ready: false})])
      const waiting = wait('cluster/prod --workload')
      await waiting.untilStderr(/prod-kubeconfig does not exist yet/)
      await apply(secret(namespace, workload().config({user: {token: 'expired-token'}})))
      await waiting.untilStderr(/Unauthorized/)
      await apply(secret(namespace, workload().config()))
      await waiting.untilStderr(/worker-1/)
      await workload().kubelet.setNodeReady('worker-1', true)
      const result = await waiting.result
      assertExit(result, 0)
      assert.equal(result.report.findings[0].parts.at(-1).cluster, `${namespace}/prod`)
      assert.doesNotMatch(result.stdout + result.stderr, new RegExp(`expired-token|${workload().token}`))
    })

    it('dials nothing before the control plane is up, nor with exec, an auth provider or a file path', async () => {
      const {namespace, apply, run} = await setUp()
      const relay = await startRelay(workload())
      const marker = join(workload().folder, 'exec-ran')
      const config = (user, cluster) => workload().config({user, cluster: {server: relay.server, ...cluster}})
      const unsafe = {
        exec: config({exec: {apiVersion: 'client.authentication.k8s.io/v1', command: 'touch', args: [marker]}}),
        provider: config({'auth-provider': {name: 'oidc', config: {'id-token': workload().token}}}),
        token: config({tokenFile: workload().write('token', workload().token)}),
        authority: config(undefined, {'certificate-authority': workload().authority.certFile}),
      }
      for (const [name, kubeconfig] of Object.entries({...unsafe, unborn: config()})) {
        const make = clusterObjects('v1beta2', namespace, name)
        const up = name !== 'unborn'
        await apply(make.cluster({up}), make.infrastructure(), make.eks(up ? EKS.active() : EKS.creating))
        await apply(secret(namespace, kubeconfig, name))
      }
      const {report} = await run('validate clusters --workload -o json').finally(() => relay.stop())
      for (const {ref, state, message} of report.findings) {
        assert.equal(state, ref.name === 'unborn' ? 'pending' : 'unknown', message)
        assert.match(message, ref.name === 'unborn' ? /EKS is creating/ : /inline/)
      }
      assert.equal(report.findings.length, 5)
      assert.deepEqual(relay.requests, [])
      assert.ok(!existsSync(marker))
    })
  })

  it('follows a fleet across namespaces with one watch for each kind, and ends on the one that fails', async () => {
    const plane = planes.v1beta2
    const namespaces = await Promise.all(Array.from({length: 6}, () => plane.api.namespace()))
    const fleet = namespaces.flatMap((namespace) =>
      ['a', 'b'].map((name) => clusterObjects('v1beta2', namespace, name)),
    )
    await Promise.all(
      fleet.map(async (make) => {
        const deployment = await plane.api.create(make.deployment({ready: 0}))
        const set = await plane.api.create(ownedBy(make.set({ready: 0}), deployment))
        const machines = ['-0', '-1', '-2'].map((suffix) => ownedBy(make.machine(suffix, {running: false}), set))
        const cluster = changed(make.cluster(), {metadata: {labels: {fleet: 'counted'}}})
        const objects = [cluster, make.infrastructure(), make.eks(), ...machines, make.instance('-0', 'no capacity')]
        await Promise.all(objects.map((object) => plane.api.create(object)))
      }),
    )
    await withRelay(plane, async (relay) => {
      const waiting = plane.start('wait clusters -A -l fleet=counted -o json', {kubeconfig: relay.kubeconfig})
      await until(() => relay.watches.some(({path}) => path.endsWith('/awsmachines')), {
        what: 'the causes to be watched',
      })
      const paths = relay.requests
        .filter(({path}) => /x-k8s\.io\/\w+\/./.test(path))
        .map(({path, isWatch}) => `${path} ${isWatch}`)
      assert.deepEqual(paths, [...new Set(paths)])
      assert.deepEqual(
        paths.filter((path) => path.includes('/namespaces/')),
        [],
      )

      await plane.api.apply(fleet.at(-1).eks(EKS.failed))
      const result = await waiting.result
      assertExit(result, 3)
      assert.deepEqual(result.report.summary, {ready: 0, pending: 11, failed: 1, missing: 0, unknown: 0})
    })
  })
})

describe('the Cluster API example', () => {
  it('names the update of EKS and the instance that cannot start', async () => {
    const result = await runPlugin('validate --local -f examples/snapshots/eks-upgrade.yaml -o json')
    assertExit(result, 1)
    assert.deepEqual(reasons(result), ['UPDATING', 'InstanceProvisionFailed'])
  })
})
