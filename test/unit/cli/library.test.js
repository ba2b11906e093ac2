import assert from 'node:assert/strict'

import {check, UsageError} from '../../../src/index.ts'

describe('the library', () => {
  it('refuses a misspelt option, rather than check something else', async () => {
    const misspelt = check({local: true, files: ['examples/snapshots/cluster-birth.yaml'], target: ['deploy/web']})
    await assert.rejects(misspelt, new UsageError('unknown option "target"'))
  })
})
