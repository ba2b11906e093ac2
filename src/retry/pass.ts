import type {Finding} from '../model/finding.js'
import type {ReadSpan} from '../model/read-span.js'
import type {Outcome} from '../model/report.js'
import type {State} from '../model/state.js'

export interface Pass {
  findings: readonly Finding[]
  state: State
  fresh: boolean
  /** When its reads saw the cluster. */
  span?: ReadSpan
  /** Set while all is ready, but the policy is not met yet. */
  holding?: string
  /** How often readiness has been interrupted so far. */
  resets: number
  /** What interrupted it last. */
  lastBreak?: string
  /** Set on the last pass alone. Only `met` means ready. */
  outcome?: Outcome
}
