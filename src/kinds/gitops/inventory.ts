import {attempt} from '../../model/attempt.js'
import {ReadFault} from '../../model/errors.js'
import {advisoryOn, asAdvisory, faultFinding, finding, subjectOf, type Finding} from '../../model/finding.js'
import {groupKind, parseApiVersion, refOf, type KubeObject, type Ref} from '../../model/object.js'
import {missing} from '../../model/verdict.js'
import {jobKind} from '../built-in/job.js'
import type {Look} from '../kind.js'
import {notSeen, unlessRefused} from '../leaves.js'
import {detailToJudge} from '../named.js'
import {inspects, lists, type Read} from '../reads.js'
import {jobFromEvents} from '../removed-jobs.js'

/** An object of an inventory, or the finding on one that cannot be had. */
export type Item = KubeObject | Finding

/** How a GitOps kind lists what it has applied. */
export interface Inventory {
  /** The other cluster that it applies to, if any. */
  destination(owner: KubeObject): string | undefined
  /** What must be ready, once the owner says that it is. */
  gating(owner: KubeObject, look: Look): Promise<Item[]>
  /** What may explain an owner that says it is not. */
  explaining(owner: KubeObject, look: Look): Promise<Item[]>
  /** The owner was told not to check the health of this object. */
  ignores(object: KubeObject): boolean
  /** The unready owner only repeats that one of its objects is unhealthy. */
  onlySummarises(owner: KubeObject): boolean
}

export function isObject(item: Item): item is KubeObject {
  return 'metadata' in item
}

const EXPIRED = 'gone, as after ttlSecondsAfterFinished, and no Event was found that says how it ended'

/** What a wait saw of the Job is preferred, since that leads to its pods. */
async function outcomeOf(job: Ref, {read}: Look): Promise<Item | undefined> {
  const told = await attempt(jobFromEvents(job, read))
  if (told instanceof ReadFault) return unlessRefused(subjectOf(job), told)
  if (!told) return undefined
  const seen = read.removed({group: 'batch', kind: 'Job', namespace: job.namespace, name: job.name})
  return seen.find((each) => each.metadata.uid === told.metadata.uid && jobKind.finished?.(each)) ?? told
}

async function readEntry(ref: Ref, owner: KubeObject, look: Look): Promise<Item> {
  const {apiVersion, kind, namespace, name} = ref
  const detail = detailToJudge(ref, look.options)
  const listed = await attempt(look.read.list({...parseApiVersion(apiVersion), kind, namespace, name, detail}))
  if (listed instanceof ReadFault) return faultFinding(subjectOf(ref), listed)
  if (listed !== 'not-served' && listed[0]) return listed[0]
  const isJob = groupKind(ref) === 'Job.batch'
  const outcome = isJob ? await outcomeOf(ref, look) : undefined
  if (outcome) return outcome
  if (listed === 'not-served') {
    if (look.read.live) return finding(subjectOf(ref), missing('UnknownType', `the cluster serves no kind ${kind}`))
    const unseen = notSeen(subjectOf(refOf(owner)), kind)
    return {...unseen, id: `${unseen.id}/${groupKind(ref)}`}
  }
  // An inventory holds only what was created, and does not say which Jobs have a time to live.
  if (isJob) return asAdvisory(finding(subjectOf(ref), missing('OutcomeNotSeen', EXPIRED)))
  const where = look.read.live ? namespace && ` in namespace ${namespace}` : ' in the input'
  return finding(subjectOf(ref), missing('NotFound', `not found${where ?? ''}`))
}

/** The reads are made side by side, so a large inventory takes a few lists of each kind. */
export async function readEntries(refs: readonly Ref[], owner: KubeObject, look: Look): Promise<Item[]> {
  const exclusion = await look.options.exclusionIn?.(look.read)
  const wanted = refs.filter(
    (ref) => !exclusion?.has(ref) && !(look.options.withoutSecrets && groupKind(ref) === 'Secret'),
  )
  return Promise.all(wanted.map((ref) => readEntry(ref, owner, look)))
}

export function inOtherCluster(owner: KubeObject, destination: string): Finding {
  const message = `its objects are in another cluster (${destination}), so they were not checked`
  return advisoryOn(subjectOf(refOf(owner)), {reason: 'OtherCluster', message})
}

export function entryReads(refs: readonly Ref[]): Read[] {
  return refs.flatMap((ref) => [
    inspects(ref, {mayBeRenamed: true}),
    ...(groupKind(ref) === 'Job.batch' ? [lists('Event', {namespace: ref.namespace})] : []),
  ])
}
