import type {Ref} from '../model/object.js'

/** What gives way, in this order, when a report is taller than the screen: healthy rows, then a tree's middle levels. */
export const BREVITY = {full: 0, problemsOnly: 1, rootCausesOnly: 2} as const

/** How a report is shown to a person. */
export interface View {
  /** In terminal cells. Without it nothing wraps. */
  width?: number
  /** In lines. Without it only a crowd of healthy rows gives way. */
  height?: number
  /** One of `BREVITY`, which the renderers choose. */
  brevity?: number
  /** Show only the last so many lines of each log. */
  logLines?: number
  colour: boolean
  /** `--timeline`. */
  timeline?: boolean
  /** Fold alike rows into one. */
  grouping: boolean
  /** Show children that only repeat their parent. */
  echo: boolean
  /** What ages count up to, in milliseconds since the epoch. */
  now: number
  /** How the tree draws the objects of a kind. */
  displayOf: (ref: Ref) => {hidesReadyChildren?: boolean; showsReplicas?: boolean; keepsRow?: boolean}
}

export const USUAL_ROWS = 24

interface Screen {
  isTTY?: boolean
  columns?: number
  rows?: number
}

/** Whether the stream is a terminal that understands colours and cursor movement. */
export function canRedraw(stream: Screen, env = process.env): boolean {
  return stream.isTTY === true && env.TERM !== 'dumb'
}

function wantsColour(stream: Screen, env: NodeJS.ProcessEnv): boolean {
  if (env.NO_COLOR) return false
  if (env.FORCE_COLOR) return !['0', 'false'].includes(env.FORCE_COLOR)
  return canRedraw(stream, env)
}

/** A variable outranks the terminal. A pseudo-terminal that nobody has sized has 0 columns and rows. */
function sizeOf(variable = '', ofTerminal?: number | false): number | undefined {
  return /^[1-9]\d*$/.test(variable) ? Number(variable) : ofTerminal || undefined
}

/** What of a view does not depend on the stream. */
export type Folding = Pick<View, 'grouping' | 'echo' | 'displayOf'>

export function viewFor(stream: Screen, folding: Folding, env = process.env): View {
  const width = sizeOf(env.COLUMNS, stream.isTTY && stream.columns)
  const height = sizeOf(env.LINES, stream.isTTY && stream.rows) ?? (width && USUAL_ROWS)
  return {...folding, width, height, colour: wantsColour(stream, env), now: Date.now()}
}
