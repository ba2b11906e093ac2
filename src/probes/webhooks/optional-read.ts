import {ReadFault} from '../../model/errors.js'
import {attempt} from '../built-in/attempt.js'

/** For a read that sharpens a verdict, but that no user is required to have the right to. */
export async function unlessForbidden<T>(reading: Promise<T>): Promise<T | undefined> {
  const outcome = await attempt(reading)
  if (!(outcome instanceof ReadFault)) return outcome
  if (outcome.reason === 'Forbidden') return undefined
  throw outcome
}
