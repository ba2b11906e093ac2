import assert from 'node:assert/strict'
import {readFileSync} from 'node:fs'
import {goldenCases, transcriptOf} from '../support/golden.js'

describe('expected outputs (`npm run golden` rewrites them)', () => {
  for (const {dump, expectedPath} of goldenCases()) {
    it(`prints what is expected for ${dump}`, async () => {
      assert.equal(await transcriptOf(dump), readFileSync(expectedPath, 'utf8'))
    })
  }
})
