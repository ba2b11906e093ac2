import {blocks, type Finding} from '../model/finding.js'
import {compareStates} from '../model/state.js'
import {counted} from '../model/words.js'
import {rootCausesOf} from './blockers.js'

const NAMED_TARGETS = 3
const NAMED_CAUSES = 2

/** "Deployment/web: 0 of 2 available: cannot pull example.test/web:2". */
function whyBlocked(target: Finding, said: Set<string>): string {
  const own = `${target.title}: ${target.message || target.reason}`
  const causes: string[] = []
  for (const {found} of rootCausesOf(target)) {
    const message = found.message || found.reason
    if (own.includes(message) || said.has(message)) continue
    said.add(message)
    // Pods are many and their names are noise.
    const speaksForItself = found.title === target.title || found.ref?.kind === 'Pod' || message.includes(found.title)
    causes.push(speaksForItself ? message : `${found.title}: ${message}`)
    if (causes.length === NAMED_CAUSES) break
  }
  return causes.length > 0 ? `${own}: ${causes.join('; ')}` : own
}

function whatIsReady(findings: readonly Finding[]): string {
  const [first] = findings
  if (first && findings.length === 1) return `${first.title}: ${first.message || first.reason}`
  const noun = findings.some(({ref}) => ref) ? 'object' : findings.some(({cluster}) => cluster) ? 'cluster' : 'check'
  const ready = findings.filter(({state}) => state === 'ready').length
  const all = counted(findings.length, noun)
  return ready === findings.length ? `all ${all}` : `${ready} of ${all}; the rest do not block`
}

/** One sentence for the whole: what blocks and why, or what is ready. */
export function sentenceFor(findings: readonly Finding[]): string {
  const blocking = findings.filter(blocks).sort((a, b) => compareStates(a.state, b.state))
  const [first] = blocking
  if (!first) return whatIsReady(findings)
  const oneFault = blocking.every(({fault, cluster}) => fault && !cluster && fault.message === first.fault?.message)
  if (oneFault && blocking.length > 1) return first.message
  const said = new Set<string>()
  const named = blocking.slice(0, NAMED_TARGETS).map((target) => whyBlocked(target, said))
  if (blocking.length > NAMED_TARGETS) named.push(`and ${blocking.length - NAMED_TARGETS} more`)
  return named.join('; ')
}
