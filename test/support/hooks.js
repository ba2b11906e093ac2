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
  if (unavailableTools.size === 0) return
  const rule = '!'.repeat(80)
  console.warn([rule, 'END-TO-END TESTS WERE SKIPPED (listed above as pending):', ...unavailableTools, rule].join('\n'))
}
