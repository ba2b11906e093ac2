const LARGE_INPUT_BYTES = 2 * 2 ** 20

let mayTune = false

/** For the plugin alone: a library must leave its host's heap as it is, and Bun has no V8. */
export function allowHeapTuning(): void {
  mayTune = !process.versions.bun
}

/** V8 lets its heap grow to four times what is live. With a large input, collecting sooner saves a third of the memory. */
export async function tuneHeapFor(inputBytes: number): Promise<void> {
  if (!mayTune || inputBytes < LARGE_INPUT_BYTES) return
  mayTune = false
  const {setFlagsFromString} = await import('node:v8')
  setFlagsFromString('--heap-growing-percent=25')
}
