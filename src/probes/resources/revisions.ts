// `--revision` applies to the targets that have revisions of its sort, and not to what stands behind them.
import type {Look} from '../../kinds/kind.js'
import {known} from '../../kinds/registry.js'
import {isRevisionNumber, type RevisionRule} from '../../kinds/revision.js'
import {UsageError} from '../../model/errors.js'
import {finding, objectFinding, type Finding} from '../../model/finding.js'
import {formatApiVersion, refOf, type Ref} from '../../model/object.js'
import {missing} from '../../model/verdict.js'
import type {Located} from './locate.js'

function ruleFor(ref: Ref, wanted: string): RevisionRule | undefined {
  const rule = known('revision', ref)
  return rule?.numbered && !isRevisionNumber(wanted) ? undefined : rule
}

function typeOf(located: Located): Ref | undefined {
  if (located.is === 'present') return refOf(located.object)
  if (located.is !== 'absent' || !located.query) return located.finding.ref
  const {group, version = 'v1', kind} = located.query
  return {apiVersion: formatApiVersion({group, version}), kind, name: ''}
}

function mayHaveRevision(located: Located, wanted: string): boolean {
  if (located.ofRelease) return located.ofRelease === 'itself' && isRevisionNumber(wanted)
  const ref = typeOf(located)
  // A type that is not served yet, or could not be looked up, may well have them.
  return !ref || !!ruleFor(ref, wanted)
}

/** A revision that is asked of nothing must not pass. This gives the finding on selections that may yet match. */
export function unmatchedRevision(located: readonly Located[], wanted: string): Finding[] {
  const candidates = located.filter((each) => mayHaveRevision(each, wanted))
  if (candidates.length === 0) {
    throw new UsageError(
      'no target has such a revision: a Helm release or a Deployment takes a number, and a Flux or Argo CD object a commit, tag or chart version',
    )
  }
  const isEmpty = (each: Located): boolean => each.is === 'absent' && each.finding.fact === 'noMatch'
  if (!candidates.every(isEmpty) || located.every(isEmpty)) return []
  return [
    finding({id: 'revision', title: `Revision ${wanted}`}, missing('NoMatch', 'nothing that has revisions matches')),
  ]
}

/** The finding on a target that is at another revision. */
export function atOtherRevision(located: Located, wanted: string, look: Look): Finding | undefined {
  if (located.is !== 'present' || located.ofRelease) return undefined
  const {object} = located
  const verdict = ruleFor(refOf(object), wanted)?.unmet(object, wanted, look.judge(object))
  return verdict && objectFinding(object, verdict)
}
