import {EXIT_CODES} from '../model/state.js'

const MEANINGS: Readonly<Record<keyof typeof EXIT_CODES, string>> = {
  ready: 'ready',
  pending: 'pending: not ready, and waiting can help',
  usage: 'a mistake in the command line, or unreadable input',
  failed: 'failed: a controller has given up',
  unknown: 'unknown: unreachable, forbidden, or a status that cannot be read',
  missing: 'missing: no such object, kind or match',
}

/** The lines of help on exit codes. A command gives its own meanings where they differ, and `null` for an unused code. */
export function exitCodeHelp(own: Partial<Record<keyof typeof EXIT_CODES, string | null>> = {}): string {
  const meanings = {...MEANINGS, ...own}
  const lines = Object.entries(EXIT_CODES).flatMap(([name, code]) => {
    const meaning = meanings[name as keyof typeof EXIT_CODES]
    return meaning ? `${code}         ${meaning}` : []
  })
  return [...lines, '130, 143  interrupted, after printing the last report'].join('\n')
}
