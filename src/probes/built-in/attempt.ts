import {ReadFault} from '../../model/errors.js'

/** For a read that can be done without: its fault becomes a value. */
export async function attempt<T>(reading: Promise<T>): Promise<T | ReadFault> {
  try {
    return await reading
  } catch (error) {
    if (error instanceof ReadFault) return error
    throw error
  }
}
