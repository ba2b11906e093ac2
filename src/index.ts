// The library's surface. Each export is a promise to users, like a flag or a JSON field.
import {runCheck, type Check} from './check/run-check.js'
import {policyFrom} from './cli/flags/policy.js'
import {parseMinReady} from './cli/flags/values.js'
import {planCheck} from './cli/plan.js'
import {readSubject} from './cli/subject.js'
import {judge as judgeObject} from './kinds/judge.js'
import {parseDuration} from './model/duration.js'
import {UsageError} from './model/errors.js'
import {textAt} from './model/fields.js'
import type {KubeObject} from './model/object.js'
import type {Progress, Report} from './model/report.js'
import {limit} from './model/timing.js'
import type {Verdict} from './model/verdict.js'

export {UsageError} from './model/errors.js'
export type {Ref} from './model/object.js'
export type {Blocker, Outcome, Progress, Report, ReportFinding} from './model/report.js'
export {EXIT_CODES, type State} from './model/state.js'
export type {Verdict} from './model/verdict.js'

/** Each is the flag of the same name. Durations are Go's, as in `'90s'`. */
export interface CheckOptions {
  /** As on the command line, such as `['deploy/web']`. With no targets of any sort, it is the whole cluster. */
  targets?: string[]
  /** `-f`. */
  files?: string[]
  local?: boolean
  selector?: string
  namespace?: string
  allNamespaces?: boolean
  kubeconfig?: string
  context?: string
  /** Without it, the check is one look. */
  timeout?: string
  stableFor?: string
  count?: number
  interval?: string
  failAfter?: string
  failFast?: boolean
  minReady?: number | `${number}%`
  strict?: boolean
  for?: string[]
  rules?: string[]
  logs?: number
  /** Aborting it gives the last report, with the outcome `interrupted`. */
  signal?: AbortSignal
  onProgress?: (progress: Progress) => void
}

/** The verdict on one object by itself, with no cluster. What depends on other objects needs `check`. */
export function judge(object: object, now: number = Date.now()): Verdict {
  const lacking = ['apiVersion', 'kind', 'metadata.name'].find((path) => !textAt(object, path))
  if (lacking) throw new UsageError(`the object has no ${lacking}`)
  // Through JSON, since the typed client turns timestamps into Dates.
  return judgeObject(JSON.parse(JSON.stringify(object)) as KubeObject, now)
}

function milliseconds(duration: string | undefined): number | undefined {
  return duration === undefined ? undefined : parseDuration(duration)
}

/** Progress is told off the caller's stack, where an exception would end their process. */
async function runObserved(plan: Check, signal?: AbortSignal, observe?: CheckOptions['onProgress']): Promise<Report> {
  const running = limit(Infinity, signal)
  const thrown: unknown[] = []
  function onProgress(progress: Progress): void {
    try {
      observe?.(progress)
    } catch (error) {
      thrown.push(error)
      running.end()
    }
  }
  const report = await runCheck(plan, {signal: running.signal, onProgress}).finally(running.end)
  if (thrown.length > 0) throw thrown[0]
  return report
}

/**
 * What `validate`, or with a timeout `wait`, reports. It prints nothing, and rejects only with a `UsageError` or with
 * what `onProgress` threw.
 */
export async function check(options: CheckOptions = {}): Promise<Report> {
  const {targets = [], files, local, selector, namespace, allNamespaces, kubeconfig, context, ...how} = options
  const {timeout, stableFor, count, interval, failAfter, failFast, minReady, strict, for: goals, ...more} = how
  const {rules, logs, signal, onProgress, ...unknown} = more
  // A misspelt `targets` would otherwise be answered with the state of the whole cluster.
  const [stranger] = Object.keys(unknown)
  if (stranger) throw new UsageError(`unknown option "${stranger}"`)
  const flags = {
    ...{local, selector, namespace, kubeconfig, context, count, strict, rules, logs},
    filename: files,
    for: goals,
    interval: milliseconds(interval),
    'all-namespaces': allNamespaces,
    'stable-for': milliseconds(stableFor),
    'fail-after': milliseconds(failAfter),
    'fail-fast': failFast,
    'min-ready': minReady === undefined ? undefined : parseMinReady(String(minReady)),
  }
  const policy = policyFrom(flags, milliseconds(timeout))
  const command = policy.timeoutMs ? 'wait' : 'validate'
  const plan = await planCheck(
    {command, subject: (reading) => readSubject(targets, flags, reading), policy, flags},
    signal,
  )
  return runObserved(plan, signal, onProgress)
}
