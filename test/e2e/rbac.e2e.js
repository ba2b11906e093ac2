// What kinds and probes declare must cover what they read: each family is checked as an account with the printed roles.
import assert from 'node:assert/strict'
import {execFile} from 'node:child_process'
import {join} from 'node:path'
import {promisify} from 'node:util'
import {loadAll} from 'js-yaml'
import {installClusterApi} from '../fixtures/cluster-api/crds.js'
import {clusterObjects, EKS} from '../fixtures/cluster-api/objects.js'
import {CertManager, installCrds} from '../support/cert-manager.js'
import {
  assertExit,
  crd,
  deployment,
  findKubectl,
  orSkip,
  pinnedTool,
  pluginEnvironment,
  podTemplate,
  ROOT,
  runPlugin,
  sideBySide,
  startPlane,
  temporaryFolder,
  uniqueName,
  until,
  workload,
} from '../support/index.js'
import {isAllowed} from '../support/users.js'
import {application, kustomization} from '../unit/gitops/objects.js'

const GATEWAY_API = 'gateway.networking.k8s.io'
const CRASH = {image: 'example.test/web:crash'}
const run = promisify(execFile)

describe('rbac without a cluster', () => {
  const it = sideBySide()
  const rightsOf = ({stdout}) =>
    loadAll(stdout).flatMap(({metadata, rules = []}) =>
      rules.flatMap(({resources, resourceNames = []}) =>
        resources.map((each) => [metadata.namespace ?? '*', each, ...resourceNames].join(' ')),
      ),
    )
  const manifest = (apiVersion, kind, name, namespace) =>
    `${JSON.stringify({apiVersion, kind, metadata: {name, namespace}})}\n`

  for (const [args, expected] of [
    ['deploy/web', ['shop replicasets', 'shop deployments web']],
    ['deploy/web --fail-after 1m', ['shop pods', 'shop replicasets', 'shop deployments web']],
    ['deploy/web --for=delete', ['shop deployments web']],
    ['cm a b', ['shop configmaps a b']],
    ['cm a b c', ['shop configmaps']],
    ['secret a b c', ['shop secrets a b c']],
    ['pods -A', ['* pods']],
    ['ing/web --shallow', ['shop ingresses web']],
    ['csr', ['* certificatesigningrequests']],
    ['--only nodes', ['* nodes']],
  ]) {
    it(`gives the verdict of ${args} no more than it needs`, async () => {
      const result = await runPlugin(`rbac ${args} -n shop --verdict-only`)
      assertExit(result, 0)
      assert.deepEqual(rightsOf(result), expected)
    })
  }

  for (const args of [
    'cluster --strict',
    'everything -A',
    'ing,pods,all',
    'ns/shop --for=delete',
    'certmanager check',
    'clusters',
  ]) {
    it(`leaves Secrets out of ${args}`, async () => {
      const result = await runPlugin(`rbac ${args}`)
      assertExit(result, 0)
      assert.match(result.stdout, /events/)
      assert.doesNotMatch(result.stdout, /secrets|apiGroups: \[''\]\n.*\*|apiGroups: .*\*/)
    })
  }

  it('says what it assumed', async () => {
    assert.match((await runPlugin('rbac kustomization/apps')).stderr, /may lack the kinds in its inventory/)
    assert.match((await runPlugin('rbac widgets.example.test/a')).stderr, /that plural and a namespace are assumed/)
    assert.match((await runPlugin('rbac --release web')).stderr, /the usual kinds are assumed[^]*needs Secrets/)
  })

  it('keeps names as text, in YAML and JSON alike', async () => {
    const stdin = ['no', 'a: ##[error]b']
      .map((name) => manifest('rbac.authorization.k8s.io/v1', 'Role', name, '123'))
      .join('')
    const [yaml, json] = await Promise.all(
      ['yaml', 'json'].map((format) => runPlugin(`rbac -f - --verdict-only --output=${format}`, {stdin})),
    )
    assert.deepEqual(rightsOf(yaml), ['123 roles a: ##[error]b no'])
    assert.deepEqual(loadAll(yaml.stdout), JSON.parse(json.stdout).items)
    assert.doesNotMatch(yaml.stdout + json.stdout, /##\[/)
  })

  for (const [args, message, stdin] of [
    ['widgets', /PLURAL.GROUP/],
    ['deploy/web --service-account gate', /NAMESPACE\/NAME/],
    ['deploy/web --context absent', /kubeconfig/],
    ['--local -f examples/shop.yaml', /needs no rights/],
    ['-f -', /kind/, manifest('v1', '*', 'a')],
  ]) {
    it(`refuses ${args}`, async () => {
      const result = await runPlugin(`rbac ${args}`, {stdin})
      assertExit(result, 2)
      assert.match(result.stderr, message)
    })
  }
})

describe('an account with the roles that rbac prints', () => {
  const it = sideBySide()
  let plane, api, certManager

  before(async () => {
    ;({api} = plane = await startPlane({controllers: true}))
    const [classes, applications] = [crd(GATEWAY_API, 'GatewayClass'), crd('argoproj.io', 'Application')]
    Object.assign(classes.spec, {scope: 'Cluster', names: {kind: 'GatewayClass', plural: 'gatewayclasses'}})
    classes.metadata.name = `gatewayclasses.${GATEWAY_API}`
    applications.spec.versions[0].name = 'v1alpha1'
    const routing = [classes, crd(GATEWAY_API, 'Gateway'), crd(GATEWAY_API, 'HTTPRoute')]
    for (const {metadata} of routing) metadata.annotations = {'api-approved.kubernetes.io': 'unapproved, a test'}
    const others = [
      crd('kustomize.toolkit.fluxcd.io', 'Kustomization'),
      crd('example.test', 'Widget'),
      crd('hnc.x-k8s.io', 'HierarchyConfiguration'),
    ]
    await Promise.all([...routing, applications, ...others].map((each) => api.installCrd(each)))
    await installClusterApi(plane, 'v1beta2')
    await installCrds(api)
    await (certManager = new CertManager(plane)).install()
  })
  after(async () => {
    await certManager?.webhook?.close()
    await plane?.stop()
  })

  async function accountFor(args) {
    const name = uniqueName('gate')
    const account = await api.create({apiVersion: 'v1', kind: 'ServiceAccount', metadata: {namespace: 'default', name}})
    const printed = await plane.run(`rbac ${args} --service-account default/${name}`)
    assertExit(printed, 0)
    await run(
      await orSkip(findKubectl()),
      ['apply', '--validate=false', '-f', plane.write(`${name}.yaml`, printed.stdout)],
      {
        env: pluginEnvironment({kubeconfig: plane.kubeconfig, env: {HOME: temporaryFolder()}}),
      },
    )
    for (const {metadata, rules} of loadAll(printed.stdout).filter((each) => each.rules))
      await until(() => isAllowed(api, `system:serviceaccount:default:${name}`, rules[0], metadata.namespace))
    return (await api.request('POST', `${await api.pathOf(account)}/token`, {spec: {}})).status.token
  }

  const refusedIn = ({stderr}) => stderr.split('\n').filter((line) => / 403 /.test(line) && !/\/secrets[/?]/.test(line))
  const reasonsIn = ({report}) => [...new Set(report.blockers.map(({reason}) => reason))].sort()

  /** Waits for the administrator to see `cause`, or readiness, and expects the same of the account. */
  async function agrees(args, cause, [once, waiting] = ['validate', 'wait']) {
    const admin = await until(
      async () => {
        const result = await plane.run(`${once} ${args} -o json`)
        assert.ok(result.report, result.stderr)
        return (cause ? reasonsIn(result).includes(cause) : result.code === 0) && result
      },
      {what: `${cause ?? 'readiness'} of ${args}`},
    )
    const asked = once === 'validate' ? args : `${once} ${args}`
    const [full, least] = await Promise.all([accountFor(asked), accountFor(`${asked} --verdict-only`)])
    const [waited, bare] = await Promise.all([
      plane.run(`${waiting} ${args} --timeout ${cause ? '2s' : '60s --stable-for 200ms'} --token ${full} -v 6 -o json`),
      plane.run(`${once} ${args} --token ${least} -v 6 -o json`),
    ])
    const seen = cause ? await plane.run(`${once} ${args} --token ${full} -v 6 -o json`) : waited
    assert.deepEqual([...refusedIn(waited), ...refusedIn(seen), ...(cause ? [] : refusedIn(bare))], [])
    assertExit(seen, admin.code)
    assertExit(bare, admin.code)
    assert.deepEqual(reasonsIn(seen), reasonsIn(admin))
  }

  async function scene() {
    const namespace = await api.namespace()
    const add = (apiVersion, kind, name, fields = {}) =>
      api.create({apiVersion, kind, ...fields, metadata: {namespace, name, ...fields.metadata}})
    const serve = async (name, options) => {
      await add('v1', 'Service', name, {spec: {selector: {app: name}, ports: [{port: 80}]}})
      return api.create(deployment(namespace, name, options))
    }
    return {namespace, add, serve, here: (args, cause) => agrees(`${args} -n ${namespace}`, cause)}
  }

  it('checks workloads and Services', async () => {
    const {namespace, add, serve, here} = await scene()
    await Promise.all([serve('web'), serve('bad', CRASH)])
    await Promise.all(
      ['StatefulSet', 'DaemonSet'].map((kind) => api.create(workload(kind, namespace, kind.toLowerCase()))),
    )
    const volumes = [{name: 'data', persistentVolumeClaim: {claimName: 'data'}}]
    await add('v1', 'PersistentVolumeClaim', 'data', {
      spec: {storageClassName: 'absent', accessModes: ['ReadWriteOnce'], resources: {requests: {storage: '1Gi'}}},
    })
    await add('batch/v1', 'Job', 'stuck', {
      spec: {template: podTemplate('stuck', {podSpec: {restartPolicy: 'Never', volumes}})},
    })
    await here('deploy/web svc/web sts/statefulset ds/daemonset --strict')
    await here('deploy/bad svc/bad job/gone --fail-after 0', 'CrashLoopBackOff')
    await here('job/stuck', 'StorageClassNotFound')
  })

  it('checks so many names and namespaces that lists are widened', async () => {
    const namespaces = await Promise.all([1, 2, 3, 4].map(() => api.namespace()))
    const objects = namespaces.flatMap((namespace, at) => [
      {apiVersion: 'v1', kind: 'ServiceAccount', metadata: {namespace, name: 'app'}},
      {apiVersion: 'v1', kind: 'ConfigMap', metadata: {namespace: namespaces[0], name: `map-${at}`}},
      {apiVersion: 'v1', kind: 'Secret', metadata: {namespace, name: 'db'}},
    ])
    await Promise.all(objects.map((object) => api.create(object)))
    await agrees(`-f ${plane.write('many.json', {apiVersion: 'v1', kind: 'List', items: objects})}`)
  })

  it('checks routes, with a Gateway in another namespace', async () => {
    const [{add, serve, here}, edge] = await Promise.all([scene(), scene()])
    await serve('web', CRASH)
    await add('networking.k8s.io/v1', 'Ingress', 'web', {
      spec: {
        ingressClassName: 'absent',
        tls: [{secretName: 'tls'}],
        defaultBackend: {service: {name: 'web', port: {number: 80}}},
      },
    })
    await edge.add(`${GATEWAY_API}/v1`, 'Gateway', 'edge', {
      spec: {
        gatewayClassName: 'absent',
        listeners: [{name: 'https', port: 443, tls: {certificateRefs: [{name: 'tls'}]}}],
      },
    })
    await add(`${GATEWAY_API}/v1`, 'HTTPRoute', 'web', {
      spec: {
        parentRefs: [{name: 'edge', namespace: edge.namespace}],
        rules: [{backendRefs: [{name: 'web', port: 80}]}],
      },
    })
    await here('ing/web --fail-after 0', 'CrashLoopBackOff')
    await here('httproute/web --fail-after 0 --http /', 'GatewayClassNotFound')
  })

  it('checks inventories, custom resources and hierarchies', async () => {
    const [{namespace, add, here}, apps] = await Promise.all([scene(), scene()])
    const web = await apps.serve('web', CRASH)
    for (const owner of [
      kustomization('apps', [web, await apps.add('v1', 'Secret', 'db')]),
      application('apps', [web]),
    ])
      await api.create({...owner, metadata: {...owner.metadata, namespace}})
    const {apiVersion, kind, metadata} = await add('example.test/v1', 'Widget', 'one', {status: {phase: 'Pending'}})
    const owned = deployment(namespace, 'owned', CRASH)
    owned.metadata.ownerReferences = [{apiVersion, kind, name: 'one', uid: metadata.uid}]
    await api.create(owned)
    await add('hnc.x-k8s.io/v1', 'HierarchyConfiguration', 'hierarchy', {status: {children: ['a']}})
    for (const target of ['kustomization/apps', 'application/apps', 'widget/one', 'everything'])
      await here(target, 'CrashLoopBackOff')
    await here('hierarchyconfigurations')
  })

  it('checks a Cluster API cluster, by roles from before it existed', async () => {
    const {namespace, here} = await scene()
    const token = await accountFor(`cluster/prod -n ${namespace}`)
    const make = clusterObjects('v1beta2', namespace)
    const apply = (...objects) => Promise.all(objects.map((object) => api.apply(object)))
    await apply(make.cluster(), make.infrastructure(), make.eks(), make.deployment(), make.pool(), make.nodeGroup())
    await here('cluster/prod')
    await here('cluster/prod --workload', 'NoKubeconfig')
    await apply(make.eks(EKS.creating), make.deployment({ready: 0}), make.set(), make.machine('-a', {running: false}))
    const result = await plane.run(`validate cluster/prod -n ${namespace} --token ${token} -v 6`)
    assertExit(result, 1)
    assert.deepEqual(refusedIn(result), [])
  })

  it('checks cert-manager and a Certificate', async () => {
    const {namespace, add, here} = await scene()
    await agrees(`-n ${namespace}`, undefined, ['certmanager check', 'certmanager check'])
    await add('cert-manager.io/v1', 'Certificate', 'web', {
      spec: {secretName: 'web', issuerRef: {kind: 'ClusterIssuer', name: 'absent'}},
    })
    await here('certificate/web', 'IssuerNotFound')
  })

  it('checks a release', async () => {
    const {namespace, here} = await scene()
    const env = pluginEnvironment({kubeconfig: plane.kubeconfig, env: {HOME: temporaryFolder()}})
    const helm = await orSkip(pinnedTool('helm', 'kubernetes-helm=4.2.0'))
    await run(
      helm,
      ['install', 'web', join(ROOT, 'test/fixtures/inputs/chart'), '-n', namespace, '--set', `image=${CRASH.image}`],
      {env},
    )
    await here('--release web', 'CrashLoopBackOff')
  })

  it('checks the cluster, a drain, a deletion, and a plan with a dry run', async () => {
    const {namespace, add, here} = await scene()
    await agrees('cluster --min-nodes 99 --skip critical-pods', 'TooFewNodes')
    await plane.kubelet.addNode('spare', {spec: {unschedulable: true, taints: [{key: 'spare', effect: 'NoExecute'}]}})
    await add(
      'v1',
      'Pod',
      'lone',
      podTemplate('lone', {podSpec: {nodeName: 'spare', tolerations: [{operator: 'Exists'}]}}),
    )
    await agrees('node/spare --for=drainable', 'NoController')
    const held = await scene()
    await held.add('v1', 'ConfigMap', 'held', {metadata: {finalizers: ['example.test/hold']}})
    await api.delete({apiVersion: 'v1', kind: 'Namespace', metadata: {name: held.namespace}})
    await agrees(`ns/${held.namespace} --for=delete`, 'Finalizer')
    const maps = ['old', 'new'].map((name) => ({apiVersion: 'v1', kind: 'ConfigMap', metadata: {namespace, name}}))
    await api.create(maps[0])
    const probe = plane.write('probe.json', {apiVersion: 'v1', kind: 'List', items: maps})
    const stages = [
      {name: 'api', targets: ['cluster'], only: ['api', 'apiservices']},
      {name: 'admission', probe: [probe]},
      {name: 'map', targets: ['cm/old']},
    ]
    await here(`--plan ${plane.write('plan.json', {version: 1, stages})}`)
  })
})
