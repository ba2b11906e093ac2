import assert from 'node:assert/strict'
import {readFileSync} from 'node:fs'

import {generatedFiles} from '../../scripts/reference/index.js'

describe('generated files', () => {
  for (const {path, url, text} of generatedFiles()) {
    it(`${path} is current (npm run reference)`, () => assert.equal(readFileSync(url, 'utf8'), text))
  }
})
