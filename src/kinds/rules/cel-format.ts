// CEL's format(), as https://github.com/google/cel-go/blob/master/ext/formatting_v2.go defines it.

import {EvaluationError} from '@marcbachmann/cel-js'

import {isRecord, textAt} from '../../model/fields.js'

const RADIXES: Readonly<Record<string, number>> = {b: 2, o: 8, x: 16, X: 16}

/** A value as `%s` shows it. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(shown).join(', ')}]`
  if (value instanceof Uint8Array) return Buffer.from(value).toString()
  if (value instanceof Date) return value.toISOString().replace(/\.?0*Z$/, 'Z')
  if (!isRecord(value)) return String(value)
  if (value instanceof Map || value.constructor === Object) {
    const entries: [unknown, unknown][] = value instanceof Map ? [...value] : Object.entries(value)
    const pairs = entries.map(([key, inner]) => [shown(key), shown(inner)] as const)
    return `{${pairs
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map((pair) => pair.join(': '))
      .join(', ')}}`
  }
  // What is left are cel-js's classes for a duration, a type and a uint.
  if ('nanos' in value) return `${Number(value.seconds) + Number(value.nanos) / 1e9}s`
  return textAt(value, 'name') ?? shown(typeof value.value === 'bigint' ? value.value : 'optional')
}

function substitute(clause: string, precision: number, argument: unknown): string | undefined {
  if (clause === 's') return shown(argument)
  const value = isRecord(argument) && typeof argument.value === 'bigint' ? argument.value : argument
  const radix = RADIXES[clause]
  if (radix) {
    if (radix === 16 && (typeof value === 'string' || value instanceof Uint8Array))
      return Buffer.from(value).toString('hex')
    if (radix === 2 && typeof value === 'boolean') return value ? '1' : '0'
    return typeof value === 'bigint' ? value.toString(radix) : undefined
  }
  if (typeof value !== 'bigint' && typeof value !== 'number') return undefined
  if (clause === 'd') return String(value)
  // Go rounds a half to the even digit, and writes an exponent with at least two.
  const digits = {minimumFractionDigits: precision, maximumFractionDigits: precision}
  const style = {...digits, useGrouping: false, roundingMode: 'halfEven'} as object
  if (clause === 'f') return Number.isFinite(Number(value)) ? value.toLocaleString('en', style) : String(value)
  return clause === 'e'
    ? Number(value)
        .toExponential(precision)
        .replace(/(?<=e[+-])\d$/, '0$&')
    : undefined
}

export function format(template: string, values: readonly unknown[]): string {
  let next = 0
  return template.replace(/%(?:\.(\d+))?(.?)/gs, (written, precision: string | undefined, clause: string) => {
    if (written === '%%') return '%'
    if (next >= values.length) throw new EvaluationError(`format() has no value for ${written}`)
    const text = substitute(clause, Number(precision ?? 6), values[next++])
    if (text === undefined) throw new EvaluationError(`format() cannot apply ${written} to value ${next}`)
    return clause === 'X' ? text.toUpperCase() : text
  })
}
