import {asAdvisory, finding, type Finding} from '../model/finding.js'
import type {Probe} from '../model/probe.js'
import {pending} from '../model/verdict.js'

export type MinReady = {count: number} | {percent: number}

function withQuorum(findings: readonly Finding[], minimum: MinReady): readonly Finding[] {
  // A selection that is empty or could not be listed has no known size, so it is never outvoted.
  const votes = (found: Finding): boolean => !found.advisory && (found.ref ?? found.cluster) !== undefined
  const voters = findings.filter(votes)
  const needed = 'count' in minimum ? minimum.count : Math.ceil((voters.length * minimum.percent) / 100)
  const ready = voters.filter(({state}) => state === 'ready').length
  if (voters.length === 0) return findings
  if (ready >= needed)
    return findings.map((found) => (votes(found) && found.state !== 'ready' ? asAdvisory(found) : found))

  const hopeful = voters.filter(({state}) => state !== 'failed').length
  if (needed > voters.length) {
    const message = `${ready} of ${voters.length} ready, and --min-ready needs ${needed}`
    if (voters.every(({state}) => state === 'missing' || state === 'unknown')) return findings
    return [...findings, finding({id: 'min-ready', title: 'Selection'}, pending('TooFewReady', message))]
  }
  // Failures end the wait only when the others can no longer make up the number.
  return hopeful < needed ? findings : findings.map((found) => (found.state === 'failed' ? asAdvisory(found) : found))
}

/** `--min-ready`: once enough targets are ready, the rest become advisories. */
export function minReadyProbe(probe: Probe, minimum: MinReady): Probe {
  return async (context) => withQuorum(await probe(context), minimum)
}
