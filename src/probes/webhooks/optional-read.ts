import {ReadFault} from '../../model/errors.js'

/** For a read that sharpens a verdict, but that no user is required to have the right to. */
export async function unlessForbidden<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading
  } catch (error) {
    if (error instanceof ReadFault && error.reason === 'Forbidden') return undefined
    throw error
  }
}
