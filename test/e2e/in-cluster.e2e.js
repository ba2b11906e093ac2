import assert from 'node:assert/strict'
import {existsSync, readFileSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {loadAll} from 'js-yaml'
import {
  assertExit,
  deployment,
  ROOT,
  runPlugin,
  sharedPlane,
  sideBySide,
  temporaryFolder,
  until,
} from '../support/index.js'

const IN_POD = {KUBERNETES_SERVICE_HOST: '127.0.0.1'}

function terminationLog() {
  const path = join(temporaryFolder(), 'termination-log')
  writeFileSync(path, '')
  return {env: {...IN_POD, READINESS_TERMINATION_LOG: path}, read: () => readFileSync(path, 'utf8')}
}

describe('the termination log', () => {
  const it = sideBySide()
  const STUCK = 'validate --local -f examples/snapshots/rollout-stuck.yaml'

  for (const [args, code, expected] of [
    [`${STUCK} --quiet`, 1, /^Not ready: container web cannot pull .*\n$/],
    ['validate --local -f examples/snapshots/rollout-done.yaml', 0, /^$/],
    ['wait --timeout soon', 2, /^error: --timeout/],
    [`wait --timeout ${'é'.repeat(3000)}`, 2, /^error: --timeout: "é{2000,2047}$/],
  ]) {
    it(`holds ${expected} after exit ${code}`, async () => {
      const {env, read} = terminationLog()
      assertExit(await runPlugin(args, {env}), code)
      assert.match(read(), expected)
    })
  }

  it('is not written outside a Pod, nor created', async () => {
    const {env, read} = terminationLog()
    assertExit(await runPlugin(STUCK, {env: {...env, KUBERNETES_SERVICE_HOST: undefined}}), 1)
    assert.equal(read(), '')
    const absent = join(temporaryFolder(), 'absent')
    assertExit(await runPlugin(STUCK, {env: {...env, READINESS_TERMINATION_LOG: absent}}), 1)
    assert.ok(!existsSync(absent))
  })
})

describe('the examples for a cluster', () => {
  const it = sideBySide()
  let plane
  before(async () => (plane = await sharedPlane()))

  /** Applies the rights of an example, has the API server check its workload, and runs the check with its account. */
  async function applied(name) {
    const namespace = await plane.api.namespace()
    const text = readFileSync(join(ROOT, 'examples/in-cluster', name), 'utf8')
    const [gated, ...rights] = loadAll(text.replaceAll('namespace: shop', `namespace: ${namespace}`))
    const path = (await plane.api.pathOf(gated)).replace(/\/[^/]+$/, '')
    await plane.api.request('POST', `${path}?dryRun=All&fieldValidation=Strict`, gated)
    for (const object of rights) await plane.api.create(object)

    const {serviceAccountName, initContainers, containers} = gated.spec.template.spec
    const account = `/api/v1/namespaces/${namespace}/serviceaccounts/${serviceAccountName}`
    const {token} = (await plane.api.request('POST', `${account}/token`, {spec: {}})).status
    const kubeconfig = plane.writeKubeconfig({namespace, user: {token}})
    const [{args}] = initContainers ?? containers
    const log = terminationLog()
    return {namespace, args, rights, log, start: (words = args) => plane.start(words, {kubeconfig, env: log.env})}
  }

  async function serve(namespace, name, image) {
    await plane.api.create(deployment(namespace, name, {image}))
    const spec = {selector: {app: name}, ports: [{port: 80}]}
    await plane.api.create({apiVersion: 'v1', kind: 'Service', metadata: {namespace, name}, spec})
  }

  for (const name of ['init-container.yaml', 'sync-gate.yaml']) {
    it(`gives ${name} the roles that rbac prints`, async () => {
      const [gated, account, ...roles] = loadAll(readFileSync(join(ROOT, 'examples/in-cluster', name), 'utf8'))
      const {initContainers, containers} = gated.spec.template.spec
      const [{args}] = initContainers ?? containers
      const {stdout} = await runPlugin([
        'rbac',
        ...args,
        '-n',
        'shop',
        `--service-account=shop/${account.metadata.name}`,
      ])
      assert.deepEqual(roles, loadAll(stdout))
    })
  }

  it('holds an init container for the Service and the migration', async () => {
    const {namespace, start, log} = await applied('init-container.yaml')
    const wait = start()
    await wait.untilStderr(/Job\/migrate.*missing|missing.*Job\/migrate/)
    await serve(namespace, 'db', 'example.test/db')
    const template = {
      spec: {restartPolicy: 'Never', containers: [{name: 'app', image: 'example.test/migrate:complete'}]},
    }
    await plane.api.create({
      apiVersion: 'batch/v1',
      kind: 'Job',
      metadata: {namespace, name: 'migrate'},
      spec: {template},
    })
    assertExit(await wait.result, 0)
    assert.equal(log.read(), '')
  })

  it('fails a gate with the cause, and passes it once the rollout holds', async () => {
    const {namespace, args, start, log} = await applied('sync-gate.yaml')
    const hurried = (failAfter) => args.map((word) => word.replace('=30s', '=1s').replace('=2m', `=${failAfter}`))
    await serve(namespace, 'web', 'example.test/web:crash')
    const failed = await start(hurried('1s')).result
    assertExit(failed, 3)
    assert.match(log.read(), /keeps crashing/)
    assert.doesNotMatch(failed.stdout, /lack of the right/)
    await plane.kubelet.set(namespace, 'run')
    await until(async () => (await plane.run(`validate deploy/web -n ${namespace}`)).code === 0)
    assertExit(await start(hurried('2m')).result, 0)
  })
})
