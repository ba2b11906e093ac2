export interface Policy {
  /** The one deadline. Zero means one look. */
  timeoutMs: number
  /** How long all must be ready without a break. */
  stableForMs: number
  /** How many fresh passes in a row must be ready. */
  count: number
  /** The pause between counted passes, and between polls of what cannot be watched. */
  intervalMs: number
  /** End at once on `failed`. */
  failFast: boolean
  /** The deadline of one look, if not the default. */
  lookLimitMs?: number
  /** Repeats one look that was not ready, so that a single dropped request is no verdict. */
  retry?: {forMs: number; intervalMs: number}
  /** Go on to the deadline whatever is seen. */
  endless?: boolean
  /** A verdict can change with the time alone, so look every second even when nothing happens. */
  timeSensitive?: boolean
}

export const DEFAULT_INTERVAL_MS = 2000

/** Even one look must end, on a frozen server or with a stuck credential plugin. */
const ONE_LOOK_LIMIT_MS = 60_000

export const ONE_LOOK: Policy = {
  timeoutMs: 0,
  stableForMs: 0,
  count: 1,
  intervalMs: DEFAULT_INTERVAL_MS,
  failFast: true,
}

export function deadlineOf({timeoutMs, lookLimitMs = ONE_LOOK_LIMIT_MS, retry}: Policy): number {
  return timeoutMs || lookLimitMs + (retry?.forMs ?? 0)
}
