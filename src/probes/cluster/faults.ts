// Advice on the faults of a cluster's checks, worded alike across them so that one cause makes one blocker.

import {ReadFault} from '../../model/errors.js'
import {blocks, faultFinding, type Finding} from '../../model/finding.js'
import {USUAL_MEANINGS} from './readyz.js'

function faultsIn(found: Finding): ReadFault[] {
  return blocks(found) ? [...(found.fault ? [found.fault] : []), ...found.parts.flatMap(faultsIn)] : []
}

/** When no check gets an answer, they all share one fault. */
function withMeaning(checks: readonly Finding[]): readonly Finding[] {
  const faults = checks.map(({fault}) => fault)
  if (faults.some((fault) => !fault || fault.reason === 'Forbidden')) return checks
  // The later checks' messages name the server, which that of /readyz cannot.
  const lost = faults.findLast((fault) => fault?.reason === faults[0]?.reason)
  if (!lost) return checks
  const meaning = USUAL_MEANINGS[lost.reason]
  const message = meaning ? `${lost.message}; on a new cluster this usually means that ${meaning}` : lost.message
  return checks.map((check) => faultFinding(check, new ReadFault(lost.reason, message)))
}

function withSkipAdvice(checks: readonly Finding[]): Finding[] {
  const refused = new Map<string, Set<string>>()
  for (const check of checks) {
    for (const {reason, message} of faultsIn(check)) {
      if (reason === 'Forbidden') refused.set(message, (refused.get(message) ?? new Set<string>()).add(check.id))
    }
  }
  const advise = (message: string): string =>
    [...refused].reduce(
      (text, [refusal, ids]) =>
        text.split(refusal).join(`${refusal} (grant it, or add --skip ${[...ids].join(',')} to go without)`),
      message,
    )
  const advised = (found: Finding): Finding =>
    blocks(found) ? {...found, message: advise(found.message), parts: found.parts.map(advised)} : found
  return refused.size > 0 ? checks.map(advised) : [...checks]
}

export function withAdvice(checks: readonly Finding[]): Finding[] {
  return withSkipAdvice(withMeaning(checks))
}
