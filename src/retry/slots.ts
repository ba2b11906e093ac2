import pLimit from 'p-limit'

import {limit, pause} from '../model/timing.js'

const MOST_AT_ONCE = 16
const LONGEST_HOLD_MS = 1000

/** Bounds how many clusters are looked at together. A slow look gives up its slot, so dead clusters cannot fill them. */
export class Slots {
  private readonly queue = pLimit(MOST_AT_ONCE)

  use<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
    return new Promise((resolve, reject) => {
      void this.queue(() => {
        const hold = limit(LONGEST_HOLD_MS, signal)
        work().then(resolve, reject).finally(hold.end)
        return pause(Infinity, hold.signal)
      })
    })
  }
}
