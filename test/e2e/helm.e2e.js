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

  for (const version of ['3.19.0', '4.2.0']) {
    it(`follows a release of Helm ${version} from before its installation to after its removal`, async () => {
      const program = await orSkip(pinnedTool('helm', `kubernetes-helm=${version}`))
      const namespace = await plane.api.namespace()
      const env = pluginEnvironment({kubeconfig: plane.kubeconfig, env: {HOME: temporaryFolder()}})
      const helm = (...args) => promisify(execFile)(program, [...args, '-n', namespace], {env})
      const release = `--release web -n ${namespace} -o json`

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
      assertExit(await plane.run(`wait ${release} --for=delete --timeout=0`), 0)
    })
  }
})
