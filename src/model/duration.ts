import {UsageError} from './errors.js'

const UNIT_MS: Readonly<Record<string, number>> = {
  ns: 1e-6,
  us: 1e-3,
  µs: 1e-3,
  μs: 1e-3,
  ms: 1,
  s: 1000,
  m: 60_000,
  h: 3_600_000,
}
const NUMBER = String.raw`\d+(?:\.\d*)?|\.\d+`
const BARE_NUMBER = new RegExp(`^(?:${NUMBER})$`)
const TERM = new RegExp(`(${NUMBER})(ns|us|µs|μs|ms|s|m|h)`, 'gy')
const LONGEST_MS = 2 ** 63 / 1e6

/** Go's syntax (`90s`, `1m30s`, `250ms`) or a bare number of seconds, to milliseconds. */
export function parseDuration(text: string): number {
  const terms = [...(BARE_NUMBER.test(text) ? `${text}s` : text).matchAll(TERM)]
  const parsed = terms.reduce((length, [term]) => length + term.length, 0)
  const ms = terms.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_MS[unit] ?? NaN), 0)
  if (terms.length === 0 || parsed < text.length || !(ms <= LONGEST_MS)) {
    throw new UsageError(`"${text}" is not a duration; write one like 90s, 1m30s or 250ms`)
  }
  return ms
}

/** A span in Go's syntax: to the tenth of a second when short, otherwise to the second. */
export function formatDuration(ms: number): string {
  if (ms < 999.5) return ms < 0.5 ? '0s' : `${Math.round(ms)}ms`
  if (ms < 9950) return `${Math.round(ms / 100) / 10}s`
  const seconds = Math.round(ms / 1000)
  const terms = {h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60) % 60, s: seconds % 60}
  return Object.entries(terms)
    .map(([unit, amount]) => (amount ? `${amount}${unit}` : ''))
    .join('')
}

/** An age in one unit, as in kubectl's AGE column. */
export function formatAge(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000))
  if (seconds < 120) return `${seconds}s`
  if (seconds < 2 * 3600) return `${Math.floor(seconds / 60)}m`
  if (seconds < 48 * 3600) return `${Math.floor(seconds / 3600)}h`
  return `${Math.floor(seconds / 86_400)}d`
}
