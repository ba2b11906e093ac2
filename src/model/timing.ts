/** Timers misfire at once beyond this. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1

/** Resolves after the time, or as soon as the signal aborts. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return Promise.resolve()
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer)
      signal.removeEventListener('abort', finish)
      resolve()
    }
    const timer = setTimeout(finish, Math.min(Math.ceil(ms), LONGEST_TIMER_MS))
    signal.addEventListener('abort', finish)
  })
}

export interface Limit {
  signal: AbortSignal
  /** Aborts the signal now, and frees its timer and listener. */
  end: () => void
}

/** A signal that aborts after the time, or with its parent. */
export function limit(ms: number, parent?: AbortSignal): Limit {
  const controller = new AbortController()
  const end = (): void => {
    clearTimeout(timer)
    parent?.removeEventListener('abort', end)
    controller.abort()
  }
  const timer = setTimeout(end, Math.min(Math.ceil(ms), LONGEST_TIMER_MS))
  if (parent?.aborted) end()
  else parent?.addEventListener('abort', end)
  return {signal: controller.signal, end}
}

/** Keeps a notification until it is awaited, so that none is lost between two calls of `next`. */
export class ChangeNotifier {
  private pending = false
  private wake?: () => void

  notify(): void {
    this.pending = true
    this.wake?.()
  }

  /** For one listener at a time. */
  next(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        signal.removeEventListener('abort', finish)
        if (!signal.aborted) this.pending = false
        this.wake = undefined
        resolve()
      }
      if (this.pending || signal.aborted) return finish()
      this.wake = finish
      signal.addEventListener('abort', finish)
    })
  }
}

const REST_PER_WORK = 30
const SAVED_REST_MS = 5000

/** Holds steady work to a thirtieth of the time. Rest that was saved up lets a short burst run without delay. */
export class DutyCycle {
  private restsUntil = -Infinity

  constructor(private readonly longestRestMs: number) {}

  restAfter(workMs: number): number {
    const now = performance.now()
    const owedUntil = Math.max(this.restsUntil, now - SAVED_REST_MS) + REST_PER_WORK * workMs
    this.restsUntil = Math.min(owedUntil, now + this.longestRestMs)
    return Math.max(this.restsUntil - now, Math.min(2 * workMs, this.longestRestMs))
  }
}
