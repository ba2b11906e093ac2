import fc from 'fast-check'
import {failure} from '../../test/support/relay.js'

export const NAMES = ['a', 'b', 'c']

const answering = (answer) => (relay) => (relay.handle = answer)

/** Each lasts until the relay is healed. */
export const FAULTS = {
  down: (relay) => relay.stop(),
  frozen: (relay) => relay.freeze(),
  halfOpen: (relay) => relay.halfOpen(),
  cut: (relay) => relay.cut(),
  expired(relay) {
    const event = JSON.stringify({type: 'ERROR', object: failure(410, 'Expired')})
    for (const {response} of relay.watches) response.end(`${event}\n`)
  },
  throttled: answering((call) => call.reply(429, failure(429, 'TooManyRequests'), {'retry-after': 1})),
  failing: answering((call) => call.reply(503, failure(503, 'ServiceUnavailable'))),
  unauthorized: answering((call) => call.reply(401, failure(401, 'Unauthorized'))),
  forbidden: answering((call) => call.reply(403, failure(403, 'Forbidden'))),
  html: answering((call) => call.reply(200, '<html><title>Sign in</title></html>')),
  truncated: answering(async (call) => call.reply(200, call.isWatch ? '{"ty' : (await call.fetch()).slice(0, -9))),
}

const step = fc.record({
  pauseMs: fc.integer({min: 20, max: 900}),
  act: fc.oneof(
    fc.record({name: fc.constantFrom(...NAMES), ready: fc.constantFrom(true, true, false)}),
    fc.record({fault: fc.constantFrom(...Object.keys(FAULTS), 'healed', 'healed', 'healed', 'healed')}),
  ),
})

const round = fc.record({
  targets: fc.constantFrom('deploy --all', `deploy ${NAMES.join(' ')}`),
  stableForMs: fc.constantFrom(0, 1000, 2500),
  steps: fc.array(step, {minLength: 8, maxLength: 16}),
  /** What holds once the steps are over. */
  ending: fc.constantFrom('ready', 'ready', 'unready', 'down', 'frozen'),
})

/** The same seed gives the same steps, though not the same timing of the plugin's requests among them. */
export function planRound(seed) {
  const [plan] = fc.sample(round, {seed, numRuns: 1, unbiased: true})
  const stepsMs = plan.steps.reduce((sum, {pauseMs}) => sum + pauseMs, 0)
  // Enough to give up on a dead connection, look again and sit out the window.
  const spareMs = plan.ending === 'ready' ? 45_000 : 8000
  return {...plan, seed, timeoutMs: stepsMs + spareMs}
}
