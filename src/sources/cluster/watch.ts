import {ReadFault} from '../../model/errors.js'
import {recordAt, textAt, type Fields} from '../../model/fields.js'
import {limit} from '../../model/timing.js'
import {parseJson, retryAfterMs, type ApiClient} from './api-client.js'
import {acceptHeader, selectionPath, type ListScope} from './scope.js'

export interface WatchListener {
  opened(): void
  throttled(retryAfterMs: number): void
  event(type: string, object: Fields): void
}

/** `ended`: cleanly, so it can be resumed. `refused`: it never opened. `broken`: events may have been lost. */
export type WatchEnd = 'ended' | 'refused' | 'forbidden' | 'broken'

const WATCH_SECONDS = 300
// A dead connection never delivers the server's own timeout.
const OVERDUE_MS = (WATCH_SECONDS + 10) * 1000

async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncIterable<string[]> {
  const decoder = new TextDecoder()
  let rest = ''
  for await (const chunk of chunks) {
    const lines = decoder.decode(chunk, {stream: true}).split('\n')
    lines[0] = rest + lines[0]
    rest = lines.pop() ?? ''
    yield lines
  }
  yield [rest]
}

/** One watch request, from opening to its end. */
export async function watchOnce(
  api: ApiClient,
  scope: ListScope,
  resourceVersion: string,
  listener: WatchListener,
  signal: AbortSignal,
): Promise<WatchEnd> {
  const parameters = {watch: '1', resourceVersion, allowWatchBookmarks: 'true', timeoutSeconds: `${WATCH_SECONDS}`}
  const overdue = limit(OVERDUE_MS, signal)
  let opened = false
  try {
    const call = {path: selectionPath(scope, parameters), headers: acceptHeader(scope, 'object')}
    const {status, headers, chunks} = await api.stream({...call, signal: overdue.signal})
    const askedFor = retryAfterMs({headers})
    if (askedFor) listener.throttled(askedFor)
    if (status !== 200) return status === 403 || status === 405 ? 'forbidden' : 'refused'
    opened = true
    listener.opened()
    for await (const lines of linesOf(chunks)) {
      for (const line of lines.filter(Boolean)) {
        const event = parseJson(line)
        const [type, object] = [textAt(event, 'type'), recordAt(event, 'object')]
        if (signal.aborted || !type || !object || type === 'ERROR') return 'broken'
        listener.event(type, object)
      }
    }
    return 'ended'
  } catch (error) {
    if (error instanceof ReadFault) return opened ? 'broken' : 'refused'
    throw error
  } finally {
    overdue.end()
  }
}
