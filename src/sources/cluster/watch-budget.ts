// Stated in docs/connecting.md. Each watch holds a connection, and macOS allows a process 256 open files.
const MOST_WATCHES = 64
const LARGE_LIST = 50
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

  /** Some watches are kept back from empty lists, which seldom change, and for large ones, which are costly to poll. */
  admit(list: Watchable, size: number): boolean {
    const share = size === 0 ? 0.5 : size < LARGE_LIST ? 0.75 : 1
    if (!this.isOpen || this.watched.size >= share * MOST_WATCHES) return false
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
