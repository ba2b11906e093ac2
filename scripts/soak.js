// Waits on flapping Deployments through a misbehaving relay to a real API server, and checks every answer.
// Usage: npm run soak -- [--minutes 5] [--seed N] [--lanes 4]. `--seed N --rounds 1` repeats one round's plan.

import {randomInt} from 'node:crypto'
import {parseArgs} from 'node:util'
import {startPlane} from '../test/support/index.js'
import {violationsIn} from './soak/checks.js'
import {planRound} from './soak/plan.js'
import {playRound} from './soak/round.js'

const defaults = {minutes: 5, seed: randomInt(1e6), lanes: 4, rounds: Infinity}
const options = Object.fromEntries(Object.keys(defaults).map((name) => [name, {type: 'string'}]))
const settings = Object.entries({...defaults, ...parseArgs({options}).values}).map(([name, text]) => {
  if (Number(text) >= 0) return [name, Number(text)]
  console.error(`--${name} must be a number`)
  return process.exit(2)
})
const {minutes, seed, lanes, rounds} = Object.fromEntries(settings)

const plane = await startPlane()
const endsAt = Date.now() + minutes * 60_000
const played = []
let started = 0

async function lane() {
  while (Date.now() < endsAt && started < rounds) {
    const plan = planRound(seed + started++)
    const round = await playRound(plane, plan)
    const violations = violationsIn(plan, round)
    played.push({plan, round, violations})
    const {state, elapsedSeconds} = round.result.report ?? {}
    console.log(`seed ${plan.seed}: ends ${plan.ending}; ${state} after ${elapsedSeconds}s; ${round.requests} requests`)
    if (violations.length > 0)
      console.log(`VIOLATION: ${violations.join('; ')}\n${JSON.stringify(plan)}\n${round.result.stderr}`)
  }
}

await Promise.all(Array.from({length: lanes}, lane)).finally(() => plane.stop())

const total = (count) => played.reduce((sum, each) => sum + Number(count(each)), 0)
const failures = total(({violations}) => violations.length > 0)
console.log(
  `\n${played.length} waits from seed ${seed}, with ${total(({round}) => round.faults)} faults and ` +
    `${total(({round}) => round.flaps)} status changes: ${total(({round}) => round.result.code === 0)} passed, ` +
    `${total(({round}) => round.result.code !== 0)} ran to the deadline, ${failures} broke a rule.`,
)
process.exitCode = failures > 0 || played.length === 0 ? 1 : 0
