import {DutyCycle, limit, pause} from '../model/timing.js'
import type {Pass} from '../retry/pass.js'

export interface TimedPass extends Pass {
  /** When it ended, from the start of the run. */
  elapsedMs: number
}

const BUDGET_MS = 1500
const SHORTEST_REST_MS = 100
const LONGEST_REST_MS = 15_000

/** Explains passes for progress, off the loop's path. It takes the newest when it is free, and rests in between. */
export class Narrator {
  private readonly stopping = new AbortController()
  private waiting?: TimedPass
  private readonly duty = new DutyCycle(LONGEST_REST_MS)
  private busy = false

  constructor(
    private readonly explain: (pass: TimedPass, signal: AbortSignal) => Promise<TimedPass>,
    private readonly tell: (pass: TimedPass) => void,
  ) {}

  offer(pass: TimedPass): void {
    this.waiting = pass
    if (!this.busy) void this.work()
  }

  stop(): void {
    this.stopping.abort()
  }

  private async work(): Promise<void> {
    const {signal} = this.stopping
    this.busy = true
    for (let pass = this.waiting; pass && !signal.aborted; pass = this.waiting) {
      this.waiting = undefined
      const cpuBefore = process.cpuUsage()
      const budget = limit(BUDGET_MS, signal)
      const explained = await this.explain(pass, budget.signal).finally(budget.end)
      if (!signal.aborted) this.tell(explained)
      const workMs = process.cpuUsage(cpuBefore).user / 1000
      await pause(SHORTEST_REST_MS + this.duty.restAfter(workMs), signal)
    }
    this.busy = false
  }
}
