import {describeRight, ReadFault, type FaultReason, type Right} from '../../model/errors.js'
import {isRecord, textAt, type Fields} from '../../model/fields.js'
import {pause} from '../../model/timing.js'
import type {ApiRequest, Connection, HttpResponse, HttpStream} from '../connection/transport.js'

export interface ApiCall extends Omit<ApiRequest, 'patienceMs'> {
  /** Sees a successful reply before it is parsed, which takes long for a large one. */
  peek?: (body: string) => Promise<void>
}

// A dead connection is given up on soon. After that the server may just be slow, so it gets longer.
const FIRST_PATIENCE_MS = 5000
const LATER_PATIENCE_MS = 15_000
const RETRY_PAUSES_MS = [100, 300, 900]
const MOST_THROTTLED_TRIES = 10
const PASSING_FAULTS: readonly FaultReason[] = ['ConnectionClosed', 'ServerError', 'BadResponse', 'Throttled']
const LONGEST_EXCERPT = 300

export function parseJson(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text)
    return isRecord(value) ? value : undefined
  } catch {
    return undefined
  }
}

/** The message of a Status, or an excerpt of whatever a proxy sent instead. */
function excerptOf(body: string): string {
  const message = textAt(parseJson(body), 'message')
  if (message) return message
  const start = body.slice(0, 4096)
  if (start.trimStart().startsWith('<')) {
    const title = /<title>([^<]*)</i.exec(start)?.[1]?.trim()
    return `an HTML page${title ? ` titled "${title}"` : ''}, probably from a proxy`
  }
  return start.replace(/\s+/g, ' ').trim().slice(0, LONGEST_EXCERPT) || 'an empty reply'
}

export function retryAfterMs({headers}: Pick<HttpResponse, 'headers'>): number | undefined {
  const seconds = Number(headers['retry-after'])
  return seconds > 0 ? seconds * 1000 : undefined
}

/** Requests to one API server, with passing faults retried a few times. The loop retries what outlasts that. */
export class ApiClient {
  private patienceMs = FIRST_PATIENCE_MS

  /** While the loop is waiting, silence is not retried here: it must show in progress and break the stability window. */
  constructor(
    private readonly connection: Connection,
    private readonly isWaiting: () => boolean,
  ) {}

  /** A JSON document, or the response if its status is one of `expected`. Anything else is a fault. */
  read(call: ApiCall, expected: readonly number[], right?: Right): Promise<HttpResponse & {json?: Fields}> {
    return this.retrying(call, undefined, async (response) => {
      if (expected.includes(response.status)) return response
      if (response.status !== 200) throw this.faultFor(response, right)
      await call.peek?.(response.body)
      const json = parseJson(response.body)
      if (json) return {...response, json}
      throw this.badResponse(response.body.startsWith('{') ? 'truncated or malformed JSON' : excerptOf(response.body))
    })
  }

  /** For requests whose every status is an answer. Only throttling and lost connections are retried. */
  ask(call: ApiCall, patienceMs?: number, isAnswer?: (response: HttpResponse) => boolean): Promise<HttpResponse> {
    return this.retrying(call, patienceMs, (response) => {
      if (response.status === 429 && !isAnswer?.(response)) throw this.faultFor(response)
      return response
    })
  }

  stream(call: ApiCall): Promise<HttpStream> {
    return this.connection.transport.stream({...call, patienceMs: LATER_PATIENCE_MS})
  }

  noAnswer(): ReadFault {
    return new ReadFault('NoAnswer', `the API server at ${this.connection.server} did not answer in time`)
  }

  badResponse(what: string): ReadFault {
    return new ReadFault('BadResponse', `${this.connection.server} did not answer as an API server does: ${what}`)
  }

  faultFor({status, body, headers}: HttpResponse, right?: Right): ReadFault {
    const server = `the API server at ${this.connection.server}`
    const excerpt = excerptOf(body)
    if (status === 401)
      return new ReadFault('Unauthorized', `${server} does not accept the credentials (401: ${excerpt})`)
    if (status === 403) {
      const user = /User "[^"]*"/.exec(excerpt)?.[0].replace('User', 'user')
      const message = right && user ? `${user} lacks the right to ${describeRight(right)}` : excerpt
      return new ReadFault('Forbidden', `forbidden: ${message}`, right)
    }
    if (status === 429) return new ReadFault('Throttled', `${server} is throttling requests (429: ${excerpt})`)
    if (status >= 500) return new ReadFault('ServerError', `${server} answered ${status}: ${excerpt}`)
    if (status === 400 || status === 405 || status === 422) return new ReadFault('Rejected', excerpt)
    // A login page's query can hold a one-time code.
    const location = textAt(headers, 'location')?.split('?')[0]
    return this.badResponse(`${status}: ${location ? `a redirect to ${location}, which is not followed` : excerpt}`)
  }

  close(): void {
    this.connection.transport.close()
  }

  private async retrying<T>(
    call: ApiCall,
    patienceMs: number | undefined,
    accept: (reply: HttpResponse) => T | Promise<T>,
  ): Promise<T> {
    const tries = {throttled: 0, other: 0}
    let lastFault: ReadFault | undefined
    for (;;) {
      const patience = patienceMs ?? this.patienceMs
      let response: HttpResponse | undefined
      try {
        response = await this.connection.transport.send({...call, patienceMs: patience})
        return await accept(response)
      } catch (error) {
        if (!(error instanceof ReadFault)) throw error
        // What went wrong before says more than that the deadline cut this try short.
        if (call.signal.aborted) throw lastFault ?? error
        lastFault = error
      }
      const askedFor = response && retryAfterMs(response)
      let wait: number | undefined
      if (lastFault.reason === 'NoAnswer') {
        this.patienceMs = LATER_PATIENCE_MS
        wait = patience < LATER_PATIENCE_MS && !patienceMs && !this.isWaiting() ? 0 : undefined
      } else if (askedFor) wait = ++tries.throttled < MOST_THROTTLED_TRIES ? askedFor : undefined
      else if (PASSING_FAULTS.includes(lastFault.reason)) wait = RETRY_PAUSES_MS[tries.other++]
      if (wait === undefined) throw lastFault
      await pause(wait, call.signal)
      if (call.signal.aborted) throw lastFault
    }
  }
}
