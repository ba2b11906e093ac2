import assert from 'node:assert/strict'
import {writeFileSync} from 'node:fs'
import {join} from 'node:path'

import {check, UsageError} from '../../../src/index.ts'
import {reservePort, temporaryFolder} from '../../support/index.js'

describe('the library', () => {
  it('refuses a misspelt option, rather than check something else', async () => {
    const misspelt = check({local: true, files: ['examples/snapshots/cluster-birth.yaml'], target: ['deploy/web']})
    await assert.rejects(misspelt, new UsageError('unknown option "target"'))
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
