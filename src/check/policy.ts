import {formatDuration} from '../model/duration.js'
import type {CommandName} from '../model/report.js'
import {DEFAULT_INTERVAL_MS, type Policy} from '../retry/policy.js'
import type {CheckSpec, SpecKey} from './spec/schema.js'
import {SpecError, type Naming} from './spec/spec-error.js'

// As in cmctl.
const CERT_MANAGER_INTERVAL_MS = 5000
const RETRY_FOR_MS = 1000
const RETRY_INTERVAL_MS = 250

/** Refuses a policy that no cluster could meet. */
function checkFits({timeoutMs, stableForMs, count, intervalMs}: Policy): void {
  const fit = (key: SpecKey, spanMs: number, given: (name: Naming) => string): void => {
    if (spanMs === 0 || spanMs < timeoutMs) return
    const but = timeoutMs ? `the deadline is ${formatDuration(timeoutMs)}` : 'this is a single look'
    const need = `needs more than ${formatDuration(spanMs)}, but ${but}`
    throw new SpecError(key, (name) => `${given(name)} ${need}; give a longer ${name('timeout')}`)
  }
  fit('stableFor', stableForMs, () => formatDuration(stableForMs))
  fit('count', (count - 1) * intervalMs, (name) => `${count} with ${name('interval')} ${formatDuration(intervalMs)}`)
}

export function policyOf(spec: CheckSpec, command: CommandName): Policy {
  const {timeout = 0, certManager, retryFor = RETRY_FOR_MS, retryInterval = RETRY_INTERVAL_MS} = spec
  const looksOnce = command === 'describe' && !spec.watch
  const policy: Policy = {
    timeoutMs: spec.watch ? timeout || Number.MAX_SAFE_INTEGER : looksOnce ? 0 : timeout,
    lookLimitMs: (looksOnce && timeout) || undefined,
    endless: spec.watch,
    stableForMs: spec.stableFor ?? 0,
    // kOps takes 0 for 1.
    count: spec.count || 1,
    intervalMs: spec.interval ?? (certManager ? CERT_MANAGER_INTERVAL_MS : DEFAULT_INTERVAL_MS),
    failFast: spec.failFast ?? true,
    timeSensitive: spec.failAfter !== undefined,
    retry: certManager && {forMs: retryFor, intervalMs: retryInterval},
  }
  checkFits(policy)
  if (spec.local && (policy.stableForMs > 0 || policy.count > 1 || policy.endless)) {
    throw new SpecError(
      'local',
      (name) =>
        `is a single look at files, so ${name('stableFor')}, ${name('count')} and ${name('watch')} do not apply`,
    )
  }
  return policy
}
