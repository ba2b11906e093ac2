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
} from '../support/index.js'

const CHART = join(ROOT, 'test/fixtures/inputs/chart')

describe('--release', () => {
  const it = sideBySide()
  let plane

  before(async () => (plane = await sharedPlane()))

  async function inNewNamespace(version) {
    const program = await orSkip(pinnedTool('helm', `kubernetes-helm=${version}`))
    const namespace = await plane.api.namespace()
    const env = pluginEnvironment({kubeconfig: plane.kubeconfig, env: {HOME: temporaryFolder()}})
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
