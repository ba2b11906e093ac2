import {setTimeout as sleep} from 'node:timers/promises'

/** Polls until the condition gives something truthy, and returns that. An error in the condition ends the wait. */
export async function until(condition, {what = String(condition), timeoutMs = 90_000, intervalMs = 50} = {}) {
  const deadline = Date.now() + timeoutMs
  for (;;) {
    const result = await condition()
    if (result) return result
    if (Date.now() > deadline) throw new Error(`gave up after ${timeoutMs / 1000}s waiting for ${what}`)
    await sleep(intervalMs)
  }
}
