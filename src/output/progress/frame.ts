const ERASE_TO_END = '\x1b[J'
const WRAP_OFF = '\x1b[?7l'
const WRAP_ON = '\x1b[?7h'
const USUAL_ROWS = 24

/**
 * The last lines of a terminal, drawn over in place. Each write leaves the cursor visible and the terminal's modes as
 * they were, so nothing needs restoring however the process ends.
 */
export class Frame {
  #lines: readonly string[] = []

  constructor(private readonly stream: NodeJS.WriteStream) {}

  /** Lines that have scrolled off the top could not be erased. */
  get height(): number {
    return Math.max(1, (this.stream.rows || USUAL_ROWS) - 1)
  }

  draw(all: readonly string[]): void {
    const lines = all.slice(0, this.height)
    if (lines.join('\n') === this.#lines.join('\n')) return
    const up = this.#lines.length > 0 ? `\x1b[${this.#lines.length}A` : ''
    this.stream.write(`\r${up}${ERASE_TO_END}${WRAP_OFF}${lines.map((line) => `${line}\n`).join('')}${WRAP_ON}`)
    this.#lines = lines
  }

  clear(): void {
    this.draw([])
  }
}
