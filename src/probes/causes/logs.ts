import {LRUCache} from 'lru-cache'

import type {ContainerTrouble} from '../../kinds/built-in/containers.js'
import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {controllerOf, type KubeObject} from '../../model/object.js'
import type {ProbeContext} from '../../model/probe.js'
import type {ApiResponse, Reader} from '../../model/reader.js'
import {limit, pause} from '../../model/timing.js'

const MOST_PER_PASS = 8
const NO_LINES: readonly string[] = []
const LONGEST_LINE = 1000
// The API server waits far longer than this for a kubelet that does not answer.
const PATIENCE_MS = 2000
const RETRY_AFTER_MS = 10_000
// With status 200, this is how a kubelet says that the container is gone.
const GONE = /^unable to retrieve container logs for /

type LogLines = readonly string[] | ReadFault

/** Gives no lines where there are none to show, and throws a `ReadFault` if logs are forbidden. */
export type LogReader = (pod: KubeObject, trouble: ContainerTrouble) => Promise<readonly string[]>

interface LogEntry {
  restarts: number
  askedAt: number
  /** Undefined until an answer about this run has come. */
  answer?: 'lines' | 'refused'
  /** Those of an earlier run stay until the next ones come. */
  outcome: LogLines
}

export interface PassLogs {
  /** Gives what has been read so far, and notes what is wanted. */
  held: LogReader
  /** Says whether `held` would now give something else. */
  fetchWanted(): Promise<boolean>
}

function keyOf(pod: KubeObject, {container}: ContainerTrouble): string {
  return `${pod.metadata.uid}/${container}`
}

function hasLines({status, body}: ApiResponse): boolean {
  return status === 200 && !GONE.test(body)
}

/** Tails of crashed containers' logs. It lives for a whole wait, and asks about each run of a container once. */
export class LogBook {
  private readonly entries = new LRUCache<string, LogEntry>({max: 500})

  constructor(private readonly lines: number) {}

  /** Of the pods of one workload with one fault, the first by name is read, so the order of targets makes no difference. */
  forPass({read, now}: ProbeContext): PassLogs {
    const wanted = new Map<string, {pod: KubeObject; trouble: ContainerTrouble; given: LogLines}>()
    return {
      held: (pod, trouble) => {
        if (!trouble.log || this.lines === 0 || !read.live) return Promise.resolve([])
        const fault = `${(controllerOf(pod) ?? pod.metadata).uid}\n${trouble.message}`
        const outcome = this.entries.get(keyOf(pod, trouble))?.outcome ?? NO_LINES
        const chosen = wanted.get(fault)?.pod
        if (!chosen || pod.metadata.name < chosen.metadata.name) wanted.set(fault, {pod, trouble, given: outcome})
        return outcome instanceof ReadFault ? Promise.reject(outcome) : Promise.resolve(outcome)
      },
      fetchWanted: async () => {
        const chosen = [...wanted.values()].sort((a, b) => a.pod.metadata.name.localeCompare(b.pod.metadata.name))
        const reads = chosen
          .slice(0, MOST_PER_PASS)
          .map(async ({pod, trouble, given}) => (await this.tail(pod, trouble, read, now)) !== given)
        return (await Promise.all(reads)).includes(true)
      },
    }
  }

  private async tail(pod: KubeObject, trouble: ContainerTrouble, read: Reader, now: number): Promise<LogLines> {
    const key = keyOf(pod, trouble)
    let entry = this.entries.get(key)
    const isDue = entry?.answer === 'refused' && now - entry.askedAt > RETRY_AFTER_MS
    if (!entry || entry.restarts !== trouble.restarts || isDue) {
      entry = {restarts: trouble.restarts, askedAt: now, outcome: entry?.outcome ?? NO_LINES}
      this.entries.set(key, entry)
    }
    if (entry.answer) return entry.outcome
    const patience = limit(Math.max(entry.askedAt + PATIENCE_MS - now, 1))
    const filling = attempt(this.fill(entry, pod, trouble, read))
    await Promise.race([filling, pause(Infinity, patience.signal)]).finally(patience.end)
    return entry.outcome
  }

  private async fill(
    entry: LogEntry,
    pod: KubeObject,
    {container, log}: ContainerTrouble,
    read: Reader,
  ): Promise<void> {
    const {namespace = '', name} = pod.metadata
    const query = new URLSearchParams({container, tailLines: String(this.lines)})
    const path = `/api/v1/namespaces/${encodeURIComponent(namespace)}/pods/${encodeURIComponent(name)}/log?${query.toString()}`
    let response = await read.get(log === 'previous' ? `${path}&previous=true` : path)
    if (log === 'previous' && !hasLines(response) && response.status < 401) response = await read.get(path)
    entry.answer = hasLines(response) ? 'lines' : 'refused'
    if (hasLines(response)) {
      const lines = response.body.trimEnd().split(/\r?\n/).slice(-this.lines)
      const shortened = lines.map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}...` : line))
      entry.outcome = response.body.trim() ? shortened : []
    } else if (response.status === 403) {
      entry.outcome = new ReadFault('Forbidden', 'logs are forbidden', {verb: 'get', resource: 'pods/log', namespace})
    }
  }
}
