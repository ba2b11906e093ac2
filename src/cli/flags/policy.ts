import {Flags, type Interfaces} from '@oclif/core'

import {checkFits, DEFAULT_INTERVAL_MS, type Policy} from '../../retry/policy.js'
import {durationFlag, minReadyFlag} from './values.js'

const helpGroup = 'POLICY'

/** How much is enough. */
export const verdictFlags = {
  strict: Flags.boolean({helpGroup, summary: 'Let advisories block.'}),
  'fail-after': durationFlag({
    helpGroup,
    summary: 'Count a crash loop, pull error or config error this old as failed.',
  }),
  'min-ready': minReadyFlag({helpGroup, summary: 'Pass once this many of the targets are ready.'}),
  rules: Flags.string({
    helpGroup,
    helpValue: 'FILE',
    multiple: true,
    summary: 'CEL rules that replace the built-in ones. Default: $READINESS_RULES.',
  }),
}

export const goalFlags = {
  for: Flags.string({
    helpGroup,
    helpValue: 'GOAL',
    multiple: true,
    summary: 'Instead of readiness: condition=X[=VALUE], jsonpath=EXPR[=VALUE], cel=EXPR, create, delete or ready.',
  }),
}

/** How a wait goes. */
export const policyFlags = {
  'stable-for': durationFlag({helpGroup, summary: 'Pass only after being ready this long without a break.'}),
  count: Flags.integer({
    helpGroup,
    helpValue: 'N',
    min: 0,
    summary: 'Pass only after this many fresh passes in a row.',
  }),
  interval: durationFlag({
    helpGroup,
    summary: 'The pause between counted passes, and between polls of what cannot be watched. Default: 2s.',
  }),
  'fail-fast': Flags.boolean({
    helpGroup,
    allowNo: true,
    summary: 'End a wait as soon as something has failed. Default: on.',
  }),
}

export type VerdictFlags = Partial<Interfaces.InferredFlags<typeof verdictFlags & typeof goalFlags>>
export type PolicyFlags = Partial<Interfaces.InferredFlags<typeof policyFlags>>

export function policyFrom(flags: PolicyFlags & VerdictFlags, timeoutMs = 0): Policy {
  const policy = {
    timeoutMs,
    stableForMs: flags['stable-for'] ?? 0,
    // kOps takes 0 for 1.
    count: Math.max(flags.count ?? 1, 1),
    intervalMs: flags.interval ?? DEFAULT_INTERVAL_MS,
    failFast: flags['fail-fast'] ?? true,
    timeSensitive: flags['fail-after'] !== undefined,
  }
  checkFits(policy)
  return policy
}

/** For `describe`: one look within the timeout, or with `--watch` every change until then. */
export function watchPolicyFrom(flags: VerdictFlags & {watch?: boolean; timeout?: number}): Policy {
  if (flags.watch) return {...policyFrom(flags, flags.timeout || Number.MAX_SAFE_INTEGER), endless: true}
  return {...policyFrom(flags), lookLimitMs: flags.timeout || undefined}
}
