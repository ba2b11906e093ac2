import {hasFault} from '../model/finding.js'
import type {Report} from '../model/report.js'
import {sentenceFor} from '../output/sentence.js'
import type {Pass} from '../retry/pass.js'

/** Keeps what was last seen of a cluster, for when it goes out of sight. */
export class LastObservation {
  private seen?: {state: Pass['state']; message: string; at: number}

  record({findings, state, fresh}: Pass): void {
    if (findings.some(hasFault)) return
    const message = sentenceFor(findings)
    // A watch that says nothing may be dead, so only a fresh pass or a change dates an observation.
    if (fresh || message !== this.seen?.message) this.seen = {state, message, at: Date.now()}
  }

  addTo(report: Report, {findings}: Pass): Report {
    if (!this.seen || report.state !== 'unknown' || !findings.some(hasFault)) return report
    const {state, message, at} = this.seen
    const ageMs = Date.now() - at
    return {
      ...report,
      lastObservation: {state, message, at: new Date(at).toISOString(), ageSeconds: Math.round(ageMs / 100) / 10},
    }
  }
}
