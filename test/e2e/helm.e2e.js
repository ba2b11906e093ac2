import assert from 'node:assert/strict'
import {execFile} from 'node:child_process'
import {join} from 'node:path'
import {promisify} from 'node:util'
import {
  assertExit,
  orSkip,
  pinnedTool,
  pluginEnvironment,
  ROOT,
  sharedPlane,
  sideBySide,
  temporaryFolder,
  until,
} from '../support/index.js'

const CHART = join(ROOT, 'test/fixtures/inputs/chart')

describe('--release', () => {
  const it = sideBySide()
  let plane

  before(async () => (plane = await sharedPlane()))

  async function inNewNamespace(version, driver = 'secret') {
    const program = await orSkip(pinnedTool('helm', `kubernetes-helm=${version}`))
    const namespace = await plane.api.namespace()
    const env = pluginEnvironment({kubeconfig: plane.kubeconfig, env: {HOME: temporaryFolder(), HELM_DRIVER: driver}})
    const helm = (...args) => promisify(execFile)(program, [...args, '-n', namespace], {env})
    return {namespace, helm, release: `--release web -n ${namespace} -o json`}
  }

  for (const version of ['3.19.0', '4.2.0']) {
    it(`follows a release of Helm ${version} from before its installation to after its removal`, async () => {
      const {namespace, helm, release} = await inNewNamespace(version)
      const installing = plane.start(`wait ${release}`)
      await installing.untilStderr(/no such Helm release/)
      await helm('install', 'web', CHART)
      const installed = await installing.result
      assertExit(installed, 0)
      const titles = installed.report.findings.map(({title}) => title).sort()
      assert.deepEqual(titles, [`ClusterRole/${namespace}`, 'Deployment/web', 'Release/web', 'Secret/web'])

      await helm('upgrade', 'web', CHART, '--set', 'image=example.test/web:unpullable')
      const upgrading = plane.start(`wait ${release}`)
      await upgrading.untilStderr(/web:unpullable/)
      assert.equal((await upgrading.kill()).report.state, 'pending')

      await assert.rejects(helm('upgrade', 'web', CHART, '--set', 'image='))
      const broken = await plane.run(`wait ${release}`)
      assertExit(broken, 3)
      assert.match(broken.report.message, /revision 3 is failed: .*image/)
      assert.doesNotMatch(broken.stdout + broken.stderr, /hunter2|aHVudGVy/)

      await helm('uninstall', 'web', '--keep-history')
      assertExit(await plane.run(`validate ${release}`), 5)
      assertExit(await plane.run(`wait ${release} --for=delete`), 0)
    })
  }

  it('fails with the cause that it saw when Helm rolls its revision back', async () => {
    const {namespace, helm, release} = await inNewNamespace('4.2.0')
    await helm('install', 'web', CHART, '--wait')
    const flags = ['--set', 'image=example.test/web:crash', '--rollback-on-failure', '--timeout', '10m']
    const upgrade = helm('upgrade', 'web', CHART, ...flags)
    const waiting = plane.start(`wait ${release} --revision 2 --no-fail-fast`)
    await waiting.untilStderr(/CrashLoopBackOff/)
    const plain = plane.start(`wait ${release}`)
    await plain.untilStderr(/CrashLoopBackOff/)
    // Helm takes this as it does its timeout.
    upgrade.child.kill('SIGTERM')
    await assert.rejects(upgrade, /rolled back/)
    await waiting.untilStderr(/revision 2 was rolled back/)
    await until(async () => (await plane.api.list({apiVersion: 'v1', kind: 'Pod', namespace})).length === 1)
    for (const result of [await plain.result, await waiting.kill()]) {
      assert.equal(result.report.state, 'failed')
      assert.ok(
        result.report.blockers.some(({reason}) => reason === 'CrashLoopBackOff'),
        result.stdout,
      )
    }
    const {report} = await plane.run(`wait ${release}`)
    assert.deepEqual([report.state, report.advisories[0].reason], ['ready', 'RolledBack'])
  })

  for (const [version, driver] of [
    ['3.19.0', 'configmap'],
    ['4.2.0', 'secret'],
  ]) {
    it(`follows a hook of Helm ${version}, in a release kept in a ${driver}`, async () => {
      const {namespace, helm, release} = await inNewNamespace(version, driver)
      await helm('install', 'web', CHART)
      const image = `example.test/${namespace}:unpullable`
      const upgrade = assert.rejects(helm('upgrade', 'web', CHART, '--set', `migration=${image}`), /pre-upgrade/)
      const hung = await plane.run(`wait ${release} --revision 2 --fail-after 0`)
      assertExit(hung, 3)
      assert.match(hung.report.findings[0].message, /pending-upgrade, at hook Job\/migrate/)
      assert.match(hung.report.message, /cannot pull.*unpullable/)

      await plane.kubelet.set(image, 'crash')
      await upgrade
      const broken = await plane.run(`validate ${release}`)
      assertExit(broken, 3)
      assert.equal(
        broken.report.blockers.find(({ref}) => ref?.kind === 'Pod').logs.at(-1),
        'fatal: cannot open the database',
      )
    })
  }

  async function installedWithFinalizer() {
    const {namespace, helm, release} = await inNewNamespace('3.19.0')
    await helm('install', 'web', CHART)
    const secret = {apiVersion: 'v1', kind: 'Secret', metadata: {namespace, name: 'web'}}
    const hold = (finalizers) => plane.api.patch(secret, {metadata: {finalizers}})
    await hold(['example.test/hold'])
    return {helm, deletion: `wait ${release} --for=delete`, letGo: () => hold(null)}
  }

  it('waits for the deletion of objects that outlast its record', async () => {
    const {helm, deletion, letGo} = await installedWithFinalizer()
    const waiting = plane.start(deletion)
    await waiting.untilStderr(/still exists/)
    await helm('uninstall', 'web')
    await waiting.untilStderr(/Release\/web.*gone/)
    await letGo()
    const {report} = await waiting.result
    const gone = report.findings.filter(({reason}) => reason === 'Deleted').map(({title}) => title)
    assert.deepEqual([report.state, gone.sort()], ['ready', ['Deployment/web', 'Release/web', 'Secret/web']])
  })

  it('finds those objects in a kept history, and says so when there is none', async () => {
    const {helm, deletion} = await installedWithFinalizer()
    await helm('uninstall', 'web', '--keep-history')
    const held = await plane.run(`${deletion} --timeout=0`)
    assertExit(held, 1)
    assert.match(held.report.message, /Secret\/web.*example.test\/hold/)

    await helm('uninstall', 'web')
    const {report} = await plane.run(`${deletion} --timeout=0`)
    assert.deepEqual([report.state, report.advisories.map(({reason}) => reason)], ['ready', ['ObjectsNotChecked']])
  })
})
