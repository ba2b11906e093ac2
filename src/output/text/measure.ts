/** How many terminal cells a line of plain text takes. */
export type Measure = (text: string) => number

const ONE_CELL_EACH = /^[\n -~\u2500-\u257f]*$/

/** Loads string-width only if some text needs it, since its Intl.Segmenter is slow to start and to run. */
export async function measureFor(texts: readonly string[]): Promise<Measure> {
  if (texts.every((text) => ONE_CELL_EACH.test(text))) return (text) => text.length
  const {default: stringWidth} = await import('string-width')
  return (text) => (ONE_CELL_EACH.test(text) ? text.length : stringWidth(text))
}

const CHARACTER_WITH_MARKS = /.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gsu

function breakWord(word: string, width: number, measure: Measure): string[] {
  const pieces: string[] = []
  let piece = ''
  let used = 0
  for (const character of ONE_CELL_EACH.test(word) ? word : (word.match(CHARACTER_WITH_MARKS) ?? [])) {
    const cells = measure(character)
    if (piece && used + cells > width) {
      pieces.push(piece)
      piece = ''
      used = 0
    }
    piece += character
    used += cells
  }
  return [...pieces, piece]
}

function wrapLine(text: string, width: number, measure: Measure): string[] {
  if (width === Infinity || measure(text) <= width) return [text]
  const lines: string[] = []
  let line = ''
  let used = 0
  for (const [, gap = '', word = ''] of text.trimEnd().matchAll(/( *)([^ ]+)/g)) {
    const cells = gap.length + measure(word)
    if (used + cells <= width) {
      line += gap + word
      used += cells
      continue
    }
    for (const piece of breakWord(word, width, measure)) {
      if (line) lines.push(line)
      line = piece
    }
    used = measure(line)
  }
  return [...lines, line]
}

/** Breaks at spaces, and inside a word only if it is wider than a whole line. */
export function wrap(text: string, width: number, measure: Measure): string[] {
  return text.split('\n').flatMap((line) => wrapLine(line, width, measure))
}

export function truncate(line: string, width: number, measure: Measure): string {
  return measure(line) <= width ? line : `${breakWord(line, width - 3, measure)[0]}...`
}
