import type {Look} from '../../kinds/kind.js'
import {asAdvisory, finding, type Finding, type Subject} from '../../model/finding.js'
import type {Reader} from '../../model/reader.js'
import {byMessages, withParts} from '../../model/roll-up.js'
import {pending, ready, unknown, type Verdict} from '../../model/verdict.js'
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

export function noNodes({live}: Reader): Finding {
  const message = live ? 'no nodes have joined the cluster' : 'the input holds no nodes'
  return finding({id: 'nodes', title: 'Nodes'}, pending('NoNodes', message))
}

/** For a check that finds no fault only because nothing runs yet. All such checks share one blocker. */
export function awaitingNodes(subject: Subject, read: Reader): Finding {
  if (!read.live) return notRun(subject, 'the input holds no nodes')
  return withParts(finding(subject, ready('Ready')), [noNodes(read)], byMessages)
}
