import {killChildren} from './cleanup.js'
import {stopPlanes} from './plane.js'
import {attachRunner, unavailableTools} from './runner.js'

export function mochaGlobalSetup() {
  attachRunner(this)
}

export const mochaHooks = {
  async afterAll() {
    await stopPlanes()
    await killChildren()
  },
}

export function mochaGlobalTeardown() {
  if (unavailableTools.size > 0) {
    const rule = '!'.repeat(80)
    console.log([rule, 'END-TO-END TESTS WERE SKIPPED (marked "-" above):', ...unavailableTools, rule, ''].join('\n'))
  }
  const {passes, failures, pending} = this.stats
  console.log(`${passes} passed, ${failures} failed, ${pending} skipped`)
}
