import {blocks, type Finding} from '../model/finding.js'
import {groupBy} from '../model/group-by.js'
import {rootCausesOf} from '../model/root-causes.js'
import {compareStates} from '../model/state.js'
import {counted} from '../model/words.js'

const NAMED_TARGETS = 3
const NAMED_CAUSES = 2

/** "Deployment/web: 0 of 2 available: cannot pull example.test/web:2". */
function whyBlocked(alike: readonly [Finding, ...Finding[]], names: string, said: Set<string>): string {
  const [target] = alike
  const own = `${names}: ${target.message || target.reason}`
  const causes: string[] = []
  for (const {found} of alike.flatMap((each) => rootCausesOf(each))) {
    const message = found.message || found.reason
    // Pods are many and their names are noise.
    const speaksForItself = found.title === target.title || found.ref?.kind === 'Pod' || message.includes(found.title)
    const phrase = speaksForItself ? message : `${found.title}: ${message}`
    if (own.includes(message) || said.has(phrase)) continue
    said.add(phrase)
    if (causes.push(phrase) === NAMED_CAUSES) break
  }
  return causes.length > 0 ? `${own}: ${causes.join('; ')}` : own
}

/** Pods, and what one fault hides, share a clause when they say the same. Other targets have causes of their own. */
function clauseOf(found: Finding): string | Finding {
  return found.fault || found.ref?.kind === 'Pod' ? `${found.state} ${found.message || found.reason}` : found
}

function nameAmong({title, ref}: Finding, findings: readonly Finding[]): string {
  const namespace = ref?.namespace
  const hasNamesake = findings.some((other) => other.title === title && other.ref?.namespace !== namespace)
  return namespace && hasNamesake ? `${title} (${namespace})` : title
}

function namesOf(alike: readonly Finding[], findings: readonly Finding[]): string {
  const names = alike.slice(0, NAMED_TARGETS).map((each) => nameAmong(each, findings))
  return names.join(', ') + (alike.length > NAMED_TARGETS ? ` and ${alike.length - NAMED_TARGETS} more` : '')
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
  const clauses = [...groupBy(blocking, clauseOf).values()]
  const worded = clauses.slice(0, NAMED_TARGETS).map((alike) => whyBlocked(alike, namesOf(alike, findings), said))
  // A target can also be a part of an earlier one, whose clause has then said it all.
  const named = worded.filter((clause, at) => !`${worded.slice(0, at).join('; ')};`.includes(` ${clause};`))
  const unnamed = clauses.slice(NAMED_TARGETS).flat().length
  if (unnamed > 0) named.push(`and ${unnamed} more`)
  return named.join('; ')
}
