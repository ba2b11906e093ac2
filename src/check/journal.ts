import type {Finding} from '../model/finding.js'
import type {Headline, JournalEntry} from '../model/journal.js'
import type {Progress} from '../model/report.js'
import {isStage, isUnstarted} from '../model/stage.js'
import type {Pass} from '../retry/pass.js'

/** What is followed through a wait: the top-level findings, and the targets of each stage. */
export function followed(findings: readonly Finding[]): {found: Finding; stage?: string}[] {
  return findings.flatMap((found) =>
    isStage(found) ? [{found}, ...found.parts.map((part) => ({found: part, stage: found.id}))] : {found},
  )
}

export function keyOfHeadline({id, stage}: Pick<Headline, 'id' | 'stage'>): string {
  return stage ? `${stage}\n${id}` : id
}

/** Records every pass with its time, though progress shows only some. It holds no objects, and only what is unread. */
export class Journal {
  passes = 0
  private latest = new Map<string, Headline>()
  private status?: string
  private unread: JournalEntry[] = []

  /** `progressOf` words a pass in which the whole changes. Without it, no entry is kept for `take`. */
  constructor(private readonly progressOf?: (pass: Pass) => Progress) {}

  record(pass: Pass, elapsedMs: number): JournalEntry {
    this.passes++
    const earlier = this.latest
    this.latest = new Map()
    const changed = followed(pass.findings).flatMap(({found, stage}) => {
      const {id, title, ref, state, reason, message, since} = found
      const headline = {
        id,
        title,
        ref,
        stage,
        state,
        reason,
        message,
        since,
        unstarted: isUnstarted(found) || undefined,
        advisory: (found.advisory && state !== 'ready') || undefined,
      }
      const old = earlier.get(keyOfHeadline(headline))
      this.latest.set(keyOfHeadline(headline), headline)
      const same = old?.state === state && old.reason === reason && old.message === message
      return same ? [] : {...headline, previousState: old?.state}
    })
    const removed = [...earlier.values()].filter((old) => !this.latest.has(keyOfHeadline(old)))
    const entry: JournalEntry = {
      time: new Date().toISOString(),
      elapsedSeconds: Math.round(elapsedMs) / 1000,
      changed,
      removed,
    }
    if (!this.progressOf) return entry
    // Time passing in "ready for 4s of 10s" is no change.
    const status = `${pass.state} ${pass.holding?.replace(/(?:[\d.]+(?:ms|s|m|h))+\b/g, '')}`
    if (status !== this.status) {
      const {state, message, summary, holding} = this.progressOf(pass)
      entry.status = {state, message, summary, holding}
    }
    this.status = status
    if (changed.length > 0 || removed.length > 0 || entry.status) this.unread.push(entry)
    return entry
  }

  /** The entries up to a pass that has now been explained, so that its status can name the causes. */
  take(explained: Pick<Progress, 'elapsedSeconds' | 'message'>): JournalEntry[] {
    const taken = this.unread.filter(({elapsedSeconds}) => elapsedSeconds <= explained.elapsedSeconds)
    this.unread = this.unread.slice(taken.length)
    const last = taken.at(-1)
    if (last?.status && last.elapsedSeconds === explained.elapsedSeconds) last.status.message = explained.message
    return taken
  }
}
