import stringWidth from 'string-width'
import wrapAnsi from 'wrap-ansi'

/** Breaks at spaces, and inside a word only if it is wider than a whole line. A line that fits keeps its indent. */
export function wrap(text: string, width: number): string[] {
  const fits = (line: string): boolean => width === Infinity || stringWidth(line) <= width
  return text.split('\n').flatMap((line) => (fits(line) ? line : wrapAnsi(line, width, {hard: true}).split('\n')))
}
