import {closest, distance} from 'fastest-levenshtein'

/** "; did you mean X?" for a near miss, or nothing. */
export function suggestion(typed: string, known: readonly string[]): string {
  const nearest = closest(typed, known)
  return nearest && distance(typed, nearest) <= 2 ? `; did you mean ${nearest}?` : ''
}
