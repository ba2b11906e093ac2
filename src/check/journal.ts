import type {Headline, JournalEntry} from '../model/journal.js'
import type {Progress} from '../model/report.js'
import type {Pass} from '../retry/run.js'

/** Records every pass with its time, though progress shows only some. It holds no objects, and only what is unread. */
export class Journal {
  passes = 0
  private latest = new Map<string, Headline>()
  private status?: string
  private unread: JournalEntry[] = []

  /** `progressOf` words a pass, which is needed only when the whole changes. */
  constructor(private readonly progressOf: (pass: Pass) => Progress) {}

  record(pass: Pass, elapsedMs: number): void {
    this.passes++
    const earlier = this.latest
    this.latest = new Map()
    const changed = pass.findings.flatMap(({id, title, ref, state, reason, message, since}) => {
      const old = earlier.get(id)
      const same = old?.state === state && old.reason === reason && old.message === message
      this.latest.set(id, same ? old : {id, title, ref, state, reason, message, since})
      return same ? [] : {id, title, ref, previousState: old?.state, state, reason, message, since}
    })
    const removed = [...earlier.values()].filter(({id}) => !this.latest.has(id))
    const entry: JournalEntry = {
      time: new Date().toISOString(),
      elapsedSeconds: Math.round(elapsedMs) / 1000,
      changed,
      removed,
    }
    // Time passing in "ready for 4s of 10s" is no change.
    const status = `${pass.state} ${pass.holding?.replace(/(?:[\d.]+(?:ms|s|m|h))+\b/g, '')}`
    if (status !== this.status) {
      const {state, message, summary, holding} = this.progressOf(pass)
      entry.status = {state, message, summary, holding}
    }
    this.status = status
    if (changed.length > 0 || removed.length > 0 || entry.status) this.unread.push(entry)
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
