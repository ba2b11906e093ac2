import {USUAL_ROWS} from '../view.js'

// Line by line: erasing to the end of the screen from its top makes tmux copy it into the scrollback.
const ERASE_LINE = '\x1b[2K'
const UP = '\x1b[A'
const WRAP_OFF = '\x1b[?7l'
const WRAP_ON = '\x1b[?7h'

/**
 * The last lines of a terminal, drawn over in place. Each write leaves the cursor visible and the terminal's modes as
 * they were, so nothing needs restoring however the process ends.
 */
export class LiveArea {
  #lines: readonly string[] = []

  constructor(private readonly stream: NodeJS.WriteStream) {}

  /** Lines that have scrolled off the top could not be erased. */
  get height(): number {
    return Math.max(1, (this.stream.rows || USUAL_ROWS) - 1)
  }

  draw(all: readonly string[]): void {
    const lines = all.slice(0, this.height)
    if (lines.join('\n') === this.#lines.join('\n')) return
    const erase = `\r${ERASE_LINE}${(UP + ERASE_LINE).repeat(this.#lines.length)}`
    this.stream.write(`${erase}${WRAP_OFF}${lines.map((line) => `${line}\n`).join('')}${WRAP_ON}`)
    this.#lines = lines
  }

  clear(): void {
    this.draw([])
  }
}
