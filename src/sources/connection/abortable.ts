/** Stops waiting for shared work when the signal aborts, and leaves the work running for others. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal, fault: () => Error): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(fault())
    if (signal.aborted) giveUp()
    signal.addEventListener('abort', giveUp)
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp))
  })
}
