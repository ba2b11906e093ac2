import type {Ref} from '../model/object.js'

/** How a report is shown to a person. */
export interface View {
  /** In terminal cells. Without it nothing wraps. */
  width?: number
  colour: boolean
  /** Fold alike rows into one. */
  grouping: boolean
  /** Show children that only repeat their parent. */
  echo: boolean
  /** What ages count up to, in milliseconds since the epoch. */
  now: number
  /** How the tree draws the objects of a kind. */
  displayOf: (ref: Ref) => {hidesReadyChildren?: boolean; showsReplicas?: boolean; keepsRow?: boolean}
}

interface Screen {
  isTTY?: boolean
  columns?: number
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

function widthOf(stream: Screen, env: NodeJS.ProcessEnv): number | undefined {
  if (/^[1-9]\d*$/.test(env.COLUMNS ?? '')) return Number(env.COLUMNS)
  // A pseudo-terminal that nobody has sized has 0 columns.
  return (stream.isTTY && stream.columns) || undefined
}

/** What of a view does not depend on the stream. */
export type Folding = Pick<View, 'grouping' | 'echo' | 'displayOf'>

export function viewFor(stream: Screen, folding: Folding, env = process.env): View {
  return {...folding, width: widthOf(stream, env), colour: wantsColour(stream, env), now: Date.now()}
}
