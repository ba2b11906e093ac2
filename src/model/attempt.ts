import {ReadFault} from './errors.js'

/** For a read that can be done without: its fault becomes a value. */
export async function attempt<T>(reading: Promise<T>): Promise<T | ReadFault> {
  try {
    return await reading
  } catch (error) {
    if (error instanceof ReadFault) return error
    throw error
  }
}

/** For a read that sharpens a verdict, but that no user is required to have the right to. */
export async function unlessForbidden<T>(reading: Promise<T>): Promise<T | undefined> {
  const outcome = await attempt(reading)
  if (!(outcome instanceof ReadFault)) return outcome
  if (outcome.reason === 'Forbidden') return undefined
  throw outcome
}
