/** From the plugin's last look to the moment that its exit is noticed here, on a busy machine. */
const EXIT_SLACK_MS = 1500
const DEADLINE_SLACK_MS = 2000
const MOST_REQUESTS_A_SECOND = 10
const EXIT_CODES = {ready: 0, unready: 1, down: 4, frozen: 4}

/** The promises that a round broke, in words. */
export function violationsIn({stableForMs, timeoutMs, ending}, {result, spans, startedAt, endedAt, requests}) {
  const tookMs = endedAt - startedAt
  const heldToTheEnd = ({from, to}) => Math.min(to, endedAt) - from >= stableForMs && to >= endedAt - EXIT_SLACK_MS
  return [
    result.code === 0 && !spans.some(heldToTheEnd) && 'a false ready',
    result.code !== 0 && result.code !== EXIT_CODES[ending] && `exit ${result.code} on a cluster that ended ${ending}`,
    result.code !== 0 && result.report?.outcome !== 'timeout' && 'it gave up before the deadline',
    tookMs > timeoutMs + DEADLINE_SLACK_MS && `it ended ${tookMs - timeoutMs}ms after the deadline`,
    requests > 30 + (MOST_REQUESTS_A_SECOND * tookMs) / 1000 && `a busy loop of ${requests} requests`,
  ].filter(Boolean)
}
