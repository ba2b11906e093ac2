import {JOBS, PODS, ROLLING_KINDS, SERVICES} from '../../kinds/built-in/related.js'
import type {Look} from '../../kinds/kind.js'
import {besideOwnReason} from '../../kinds/leaves.js'
import {inspects, lists, type Read} from '../../kinds/reads.js'
import {unmetNumber} from '../../kinds/revision.js'
import {describeRight, ReadFault} from '../../model/errors.js'
import {faultFinding, finding, type Finding, type Subject} from '../../model/finding.js'
import {generatedPrefixOf, refOf, titleOf} from '../../model/object.js'
import {withParts} from '../../model/roll-up.js'
import {failed, missing, pending, ready, reasonFrom, unknown, type Advisory, type Verdict} from '../../model/verdict.js'
import {listed} from '../../model/words.js'
import type {Release, ReleaseQuery} from '../resources/target.js'
import {hookFindings} from './hooks.js'
import {historyOf, loadRevision, numberOf, type History, type ParseManifests, type Revision} from './storage.js'
import {Witness} from './witness.js'

const VERDICTS = new Map([
  ['deployed', ready],
  ['failed', failed],
  ['uninstalled', missing],
  ['uninstalling', pending],
  ['superseded', pending],
  ['pending-install', pending],
  ['pending-upgrade', pending],
  ['pending-rollback', pending],
])

const APPLYING_MS = 15_000

const witnesses = (): Map<string, Witness> => new Map()

function advisoriesOn({number, status, restores, objects = []}: Revision): Advisory[] {
  const advisories: Advisory[] = []
  if (restores && status === 'deployed')
    advisories.push({reason: 'RolledBack', message: `revision ${number} is a rollback to revision ${restores}`})
  const unnamed = objects.filter(generatedPrefixOf).map(refOf).map(titleOf)
  if (unnamed.length > 0) {
    const message = `${listed(unnamed)} not checked: generateName does not say which object was created`
    advisories.push({reason: 'GeneratedName', message})
  }
  return advisories
}

function judgeRevision(revision: Revision): Verdict {
  const {number, status, description, deployedAt, problem, hooks} = revision
  if (!status || (problem && status !== 'failed' && status !== 'uninstalled'))
    return unknown('UnreadableRelease', problem)
  let message = `revision ${number} is ${status}`
  if (status === 'failed' && description) message += `: ${description}`
  else if (status !== 'deployed' && hooks[0]) message += `, at hook ${titleOf(refOf(hooks[0].object))}`
  const details = {since: deployedAt, advisories: advisoriesOn(revision)}
  return (VERDICTS.get(status) ?? unknown)(reasonFrom(status, 'Unknown'), message, details)
}

function notFound(namespace: string, {refusal}: History): Verdict {
  const right = refusal?.right && describeRight(refusal.right)
  const advisory = {reason: 'Forbidden', message: `a release kept in ConfigMaps needs the right to ${right}`}
  return missing('NotFound', `no such Helm release in namespace ${namespace}`, {advisories: right ? [advisory] : []})
}

/** A revision that is over. Its hooks may be left to look at; for the rest there is only what the wait saw. */
async function undone(own: Finding, revision: Revision | undefined, witness: Witness, look: Look): Promise<Finding> {
  const hooks = await hookFindings(revision?.hooks ?? [], look)
  const seen = hooks.length === 0 && revision?.uid === witness.awaited?.uid ? witness.causes : []
  return {...own, causes: besideOwnReason(own, [...hooks, ...seen])}
}

function rolledBack({number, restores, deployedAt}: Revision, replaced: Revision | undefined): Verdict {
  const why = replaced?.status === 'failed' && replaced.description ? ` (${replaced.description})` : ''
  const message = `revision ${replaced?.number ?? number - 1} was rolled back to revision ${restores}${why}`
  return failed('RolledBack', message, {since: deployedAt})
}

/** Helm writes its record before it changes any object. Kubernetes cuts its times to the second. */
function appliedFrom({status, deployedAt}: Revision, now: number): number | undefined {
  const begunAt = Math.floor(Date.parse(deployedAt ?? '') / 1000) * 1000
  return status?.startsWith('pending-') && now - begunAt < APPLYING_MS ? begunAt : undefined
}

async function current(subject: Subject, revision: Revision, witness: Witness, look: Look): Promise<Release> {
  const {status} = revision
  const own = finding(subject, judgeRevision(revision))
  const hooks = status === 'deployed' || status === 'uninstalled' ? [] : revision.hooks
  // Until then the live objects are those of the revision before, whose faults this one may mend.
  const isApplied = status === 'uninstalling' || !hooks.some(({precedes}) => precedes)
  const objects = isApplied ? revision.objects?.filter((object) => !generatedPrefixOf(object)) : []
  if (status === 'failed') return {finding: await undone(own, revision, witness, look), objects}
  const gated = withParts(own, await hookFindings(hooks, look), ([hook]) => `${own.message}: ${hook?.message}`)
  const onExplained = (targets: readonly Finding[]): void => witness.note(revision, subject.id, targets)
  return {finding: {...gated, onExplained}, objects, appliedFrom: appliedFrom(revision, look.now)}
}

async function judgeRelease(
  subject: Subject,
  name: string,
  query: ReleaseQuery,
  parse: ParseManifests,
): Promise<Release> {
  const {namespace, look, revision: wanted} = query
  const history = await historyOf(name, namespace, look.read)
  const load = async (number: number): Promise<Revision | undefined> => {
    const record = history.records.find((each) => numberOf(each) === number)
    return record && loadRevision(record, look.read, parse, look.options.memory)
  }
  const newest = history.records[0] && (await load(numberOf(history.records[0])))
  if (query.wantsDeletion) {
    const objects = newest?.objects?.filter((object) => !generatedPrefixOf(object))
    return {finding: finding(subject, newest ? judgeRevision(newest) : notFound(namespace, history)), objects}
  }

  const witness = query.seen.of(witnesses).get(subject.id) ?? new Witness()
  query.seen.of(witnesses).set(subject.id, witness)
  const over = async (verdict: Verdict, revision?: Revision): Promise<Release> => ({
    finding: await undone(finding(subject, verdict), revision, witness, look),
  })
  if (witness.sawAbandoned(newest)) {
    const message = `revision ${witness.awaited?.number} was uninstalled before it was deployed`
    return over(failed('Uninstalled', message), witness.awaited)
  }
  if (witness.sawDiscarded(newest)) {
    const message = `the record of revision ${witness.awaited?.number} was deleted before it was deployed`
    return over(failed('RevisionDiscarded', message), witness.awaited)
  }
  if (!newest) return {finding: finding(subject, notFound(namespace, history))}
  const unmet = wanted === undefined ? undefined : unmetNumber(newest.number, wanted)
  if (unmet?.state === 'pending') return {finding: finding(subject, unmet)}
  if (unmet || (wanted === undefined && witness.sawRollback(newest))) {
    const replaced = await load(unmet ? Number(wanted) : newest.number - 1)
    const isRollback = newest.restores !== undefined && replaced?.number === newest.number - 1
    return over(unmet && !isRollback ? unmet : rolledBack(newest, replaced), replaced)
  }
  witness.follow(newest)
  return current(subject, newest, witness, look)
}

/** A Helm 3 or 4 release: the finding on its own status and its hooks, and the objects of its newest revision. */
export async function readRelease(name: string, query: ReleaseQuery, parse: ParseManifests): Promise<Release> {
  const subject = {id: `release/${query.namespace}/${name}`, title: `Release/${name}`}
  try {
    return await judgeRelease(subject, name, query, parse)
  } catch (error) {
    if (error instanceof ReadFault) return {finding: faultFinding(subject, error)}
    throw error
  }
}

const USUAL_KINDS = [
  ...ROLLING_KINDS,
  JOBS,
  SERVICES,
  'ServiceAccount',
  'PersistentVolumeClaim',
  'Ingress.networking.k8s.io',
]

/** Its records, its hooks, and the objects of its newest revision: or if there is none, the usual kinds. */
export function releaseReads(namespace: string, revision?: Revision): Read[] {
  const objects = [...(revision?.objects ?? []), ...(revision?.hooks ?? []).map(({object}) => object)]
  const kinds = [JOBS, PODS, ...(revision?.objects ? [] : USUAL_KINDS)]
  return [
    ...['Secret', 'ConfigMap', 'Event'].map((kind) => lists(kind, {namespace})),
    ...kinds.map((kind) => inspects(kind, {namespace})),
    ...objects.map((manifest) => inspects(refOf(manifest), {manifest, mayBeRenamed: true})),
  ]
}
