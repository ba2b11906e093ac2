// Stated in docs/connecting.md. Each watch holds a connection, and macOS allows a process 256 open files.
const MOST_WATCHES = 64
const POLL_GAP_MS = 25

interface Watchable {
  gates: boolean
}

/** Bounds the watches on one cluster, and the rate at which all other lists are polled. */
export class WatchBudget {
  /** False until a loop first waits, so that one look opens no watch. */
  isOpen = false
  private readonly watched = new Set<Watchable>()
  /** What explains is counted apart, so that it cannot slow what gates. */
  private readonly polled = {gating: new Set<Watchable>(), explaining: new Set<Watchable>()}

  constructor(private readonly intervalMs: number) {}

  /** Empty lists get half of the watches at most: with hundreds of kinds, the few in use are those that change. */
  admit(list: Watchable, size: number): boolean {
    if (!this.isOpen || this.watched.size >= (size > 0 ? MOST_WATCHES : MOST_WATCHES / 2)) return false
    this.forget(list)
    this.watched.add(list)
    return true
  }

  release(list: Watchable): void {
    this.watched.delete(list)
  }

  forget(list: Watchable): void {
    for (const lists of [this.watched, this.polled.gating, this.polled.explaining]) lists.delete(list)
  }

  /** How long to hold a list that has just been read. */
  pollMs(list: Watchable): number {
    if (this.watched.has(list)) return this.intervalMs
    const peers = list.gates ? this.polled.gating : this.polled.explaining
    return Math.max(this.intervalMs, peers.add(list).size * POLL_GAP_MS)
  }
}
