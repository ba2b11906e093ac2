import {killChildren} from './cleanup.js'
import {stopPlanes} from './plane.js'
import {attachRunner} from './runner.js'

attachRunner()

// The workers of a parallel run keep their planes from file to file, and clean up as they exit.
export async function mochaGlobalTeardown() {
  await stopPlanes()
  await killChildren()
  const {passes, failures, pending} = this.stats
  console.log(`${passes} passed, ${failures} failed, ${pending} skipped`)
}
