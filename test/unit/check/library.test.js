import assert from 'node:assert/strict'
import {writeFileSync} from 'node:fs'
import {join} from 'node:path'

import {SPEC_SCHEMA} from '../../../src/check/spec/schema.ts'
import {flagNaming} from '../../../src/cli/flags.ts'
import {outputFlags} from '../../../src/cli/output-flags.ts'
import {COMMANDS} from '../../../src/commands/index.ts'
import {check, UsageError, judge} from '../../../src/index.ts'
import {reservePort, temporaryFolder} from '../../support/index.js'

describe('the library', () => {
  const BIRTH = {local: true, files: ['examples/snapshots/cluster-birth.yaml']}

  for (const [options, message] of [
    [{...BIRTH, target: ['deploy/web']}, 'target is an unknown option; did you mean targets?'],
    [{...BIRTH, minNodes: '3'}, 'minNodes must be a whole number, 0 or more'],
    [{...BIRTH, minNodes: 3}, 'minNodes applies only to the whole cluster'],
    [{...BIRTH, releases: ['shop']}, 'releases cannot be given with local'],
    [{...BIRTH, failAfter: 'soon'}, /^failAfter: "soon" is not a duration/],
    [{local: true, files: []}, 'files is an empty list'],
    [{stableFor: '1m', timeout: 30}, /^stableFor 1m needs more than 1m, but the deadline is 30s/],
    [{certManager: {minVersion: 'new'}}, /^certManager.minVersion: "new" is not a version/],
    [{certManager: {instaled: true}}, 'certManager.instaled is an unknown option'],
    [{token: 12345}, 'token must be text'],
    [{kubeconfig: {}}, /^kubeconfig must be a path, or a KubeConfig/],
  ]) {
    it(`refuses, by its key: ${message}`, () =>
      assert.rejects(check(options), (error) => {
        assert.ok(error instanceof UsageError)
        assert[typeof message === 'string' ? 'equal' : 'match'](error.message, message)
        return true
      }))
  }

  it('takes the options of the whole cluster', async () => {
    const report = await check({...BIRTH, targets: ['cluster'], only: ['nodes'], minNodes: 50})
    assert.deepEqual(
      report.findings.map(({id, state}) => [id, state]),
      [['nodes', 'pending']],
    )
    assert.match(report.message, /50/)
  })

  it('takes every flag of a check that is not about printing', () => {
    const printing = Object.keys(outputFlags)
    for (const name of ['validate', 'wait', 'describe', 'certmanager check']) {
      const flags = Object.entries(COMMANDS[name].flags).filter(
        ([flag, {hidden}]) => !hidden && !printing.includes(flag),
      )
      const keys = [...Object.keys(SPEC_SCHEMA.entries), 'wait', 'certManager.installed', 'certManager.minVersion']
      const named = keys.map(flagNaming([]))
      assert.deepEqual(
        flags.filter(([flag, {char}]) => !named.includes(`--${flag}`) && !named.includes(`-${char}`)),
        [],
      )
    }
  })

  it('rejects with what onProgress threw', async () => {
    const folder = temporaryFolder()
    const kubeconfig = join(folder, 'config')
    const cluster = {server: `http://127.0.0.1:${await reservePort()}`}
    const contexts = [{name: 'away', context: {cluster: 'away'}}]
    writeFileSync(
      kubeconfig,
      JSON.stringify({'current-context': 'away', contexts, clusters: [{name: 'away', cluster}]}),
    )
    const onProgress = () => assert.fail('told')
    await assert.rejects(check({targets: ['deploy/web'], kubeconfig, timeout: '1h', onProgress}), /told/)
  })
})

describe("the library's judge", () => {
  it('gives the published fields of a verdict, and no fact', () => {
    const status = {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1}
    const verdict = judge({apiVersion: 'apps/v1', kind: 'Deployment', metadata: {name: 'web', generation: 2}, status})
    assert.deepEqual(Object.keys(verdict).sort(), ['basis', 'message', 'reason', 'replicas', 'state'])
  })
})
