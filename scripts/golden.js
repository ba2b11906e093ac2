// npm run golden: builds, then rewrites the expected output beside each dump in test/fixtures/golden.

import {writeFileSync} from 'node:fs'
import {relative} from 'node:path'
import {installAndBuild, ROOT} from './prepare.js'

installAndBuild()

const {goldenCases} = await import('../test/support/golden.js')
for (const {expectedPath, transcript} of goldenCases()) {
  writeFileSync(expectedPath, await transcript())
  console.log(relative(ROOT, expectedPath))
}
