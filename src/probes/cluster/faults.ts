// Advice on the faults of a cluster's checks, worded alike across them so that one cause makes one blocker.

import {ReadFault} from '../../model/errors.js'
import {blocks, faultFinding, type Finding} from '../../model/finding.js'
import {USUAL_MEANINGS} from '../../rules/cluster/readyz.js'

function faultsIn(found: Finding): ReadFault[] {
  return blocks(found) ? [...(found.fault ? [found.fault] : []), ...found.parts.flatMap(faultsIn)] : []
}

function withMeaning(checks: readonly Finding[]): readonly Finding[] {
  const faults = checks.flatMap(faultsIn).filter(({reason}) => USUAL_MEANINGS[reason])
  // The other requests name the server in their message, which that of /readyz cannot.
  const lost = faults.findLast(({reason}) => reason === faults[0]?.reason)
  // While any check gets answers, the API is within reach and the cause is another.
  if (!lost || checks.some(({fault}) => !fault)) return checks
  const meaning = `on a new cluster this usually means that ${USUAL_MEANINGS[lost.reason]}`
  const fault = new ReadFault(lost.reason, `${lost.message}; ${meaning}`)
  return checks.map((check) => faultFinding(check, fault))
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
