const unfinished = new Set<Promise<unknown>>()

/** For work that loses data if it is cut off. It must have a time limit of its own. */
export function finishBeforeExit<T>(work: Promise<T>): Promise<T> {
  unfinished.add(work)
  return work.finally(() => unfinished.delete(work))
}

export async function allFinished(): Promise<void> {
  await Promise.allSettled(unfinished)
}
