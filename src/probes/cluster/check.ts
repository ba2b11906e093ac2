import type {Look} from '../../kinds/kind.js'
import {asAdvisory, finding, type Finding, type Subject} from '../../model/finding.js'
import {unknown, type Verdict} from '../../model/verdict.js'
import type {Census} from './census.js'
import type {ClusterOptions} from './options.js'

export interface ClusterLook extends Look {
  wanted: ClusterOptions
  /** Taken once for each pass, and only if a check asks. */
  census(): Promise<Census>
}

/** One named check of the cluster. A read fault that it throws makes it `unknown`. */
export type ClusterCheck = (subject: Subject, look: ClusterLook) => Promise<Finding>

/** With `--local`, for a check that files cannot answer. */
export function notRun(subject: Subject, why: string): Finding {
  return asAdvisory(finding(subject, unknown('NotRun', `not run: ${why}`)))
}

/** A part that is about no object. */
export function problem({id, title}: Subject, verdict: Verdict): Finding {
  return finding({id: `${id}#${verdict.reason}`, title}, verdict)
}

export function forgiven(found: Finding): Finding {
  return {...found, advisory: true, message: `${found.message} (within --max-unready-nodes)`}
}
