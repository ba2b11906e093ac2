const BATCH_SIZE = 250

/** `Promise.all` over a map, with few enough at once that work in progress dies young and memory stays small. */
export async function mapInBatches<T, U>(items: readonly T[], map: (item: T) => Promise<U>): Promise<U[]> {
  const results: U[] = []
  for (let at = 0; at < items.length; at += BATCH_SIZE)
    results.push(...(await Promise.all(items.slice(at, at + BATCH_SIZE).map((item) => map(item)))))
  return results
}
