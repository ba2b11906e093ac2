// The library's surface. Each export is a promise to users, like a flag or a JSON field.
import type {InferInput} from 'valibot'

import {policyOf} from './check/policy.js'
import {runCheck} from './check/run-check.js'
import {Session} from './check/session.js'
import {parseSpec} from './check/spec/parse.js'
import type {SPEC_SCHEMA} from './check/spec/schema.js'
import {judge as judgeObject} from './kinds/judge.js'
import {UsageError} from './model/errors.js'
import {textAt} from './model/fields.js'
import type {KubeObject} from './model/object.js'
import type {Progress, Report} from './model/report.js'
import {limit} from './model/timing.js'
import type {Verdict} from './model/verdict.js'

export {UsageError} from './model/errors.js'
export type {Ref} from './model/object.js'
export type {Blocker, Outcome, Progress, Report, ReportFinding, Span} from './model/report.js'
export {EXIT_CODES, type State} from './model/state.js'
export type {Verdict} from './model/verdict.js'

/** Each flag of a check under its camelCase name; `-f` is `files` and `--release` is `releases`. Durations are Go's. */
export interface CheckOptions extends InferInput<typeof SPEC_SCHEMA> {
  /** The same as `timeout`. Without either, the check is one look. */
  wait?: string | number
  /** Aborting it gives the last report, with the outcome `interrupted`. */
  signal?: AbortSignal
  onProgress?: (progress: Progress) => void
}

/** The verdict on one object by itself, with no cluster. What depends on other objects needs `check`. */
export function judge(object: object, now: number = Date.now()): Verdict {
  const lacking = ['apiVersion', 'kind', 'metadata.name'].find((path) => !textAt(object, path))
  if (lacking) throw new UsageError(`the object has no ${lacking}`)
  // Through JSON, since the typed client turns timestamps into Dates.
  const verdict = judgeObject(JSON.parse(JSON.stringify(object)) as KubeObject, now)
  const published = (key: string, value: unknown): unknown =>
    key === 'fact' || key === 'cloudState' ? undefined : value
  // Facts serve our own logic, and are no promise to callers.
  return JSON.parse(JSON.stringify(verdict, published)) as Verdict
}

/**
 * What `validate`, or with a timeout `wait`, reports. It prints nothing, and rejects only with a `UsageError` or with
 * what `onProgress` threw.
 */
export async function check({signal, onProgress: observe, wait, ...options}: CheckOptions = {}): Promise<Report> {
  const spec = parseSpec({...options, timeout: options.timeout ?? wait})
  const command = spec.certManager ? 'certmanager check' : spec.timeout ? 'wait' : 'validate'
  const policy = policyOf(spec, command)
  const running = limit(Infinity, signal)
  const thrown: unknown[] = []
  // Progress is told off the caller's stack, where an exception would end their process.
  function onProgress(progress: Progress): void {
    try {
      observe?.(progress)
    } catch (error) {
      thrown.push(error)
      running.end()
    }
  }
  const report = await runCheck(spec, new Session(spec, policy, running.signal), {command, onProgress}).finally(
    running.end,
  )
  if (thrown.length > 0) throw thrown[0]
  return report
}
