import {booleanAt, recordAt, recordsAt, textAt, textsAt, type Fields} from '../../model/fields.js'
import {formatApiVersion, groupKind, type KubeObject, type Ref} from '../../model/object.js'
import {ROLLING_KINDS} from '../built-in/related.js'
import type {InspectOptions, Reads} from '../kind.js'
import {inspects, type Read} from '../reads.js'
import {notAtRevision, type RevisionRule} from '../revision.js'
import {entryReads, isObject, readEntries, type Inventory} from './inventory.js'
import {includesRevision, shortRevision} from './revision-match.js'

const IN_CLUSTER = /^https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?$/

// Argo CD checks health itself, by rules that its users adapt, so only these can contradict it: workloads, whose
// health it may not have read again yet, and the Applications under an app of apps.
const GATING = new Set(['Deployment.apps', 'StatefulSet.apps', 'DaemonSet.apps', 'Application.argoproj.io'])

function refOfResource(resource: Fields): Ref[] {
  const [kind, namespace, name] = ['kind', 'namespace', 'name'].map((field) => textAt(resource, field))
  const apiVersion = formatApiVersion({
    group: textAt(resource, 'group') ?? '',
    version: textAt(resource, 'version') ?? 'v1',
  })
  return kind && name ? [{apiVersion, kind, ...(namespace && {namespace}), name}] : []
}

function managed(application: KubeObject): Fields[] {
  return recordsAt(application, 'status.resources').filter(
    (resource) => !booleanAt(resource, 'hook') && !booleanAt(resource, 'requiresPruning'),
  )
}

/** The hooks that hold up the last sync, or that failed it. */
function unfinishedHooks(application: KubeObject): Fields[] {
  if (textAt(application, 'status.operationState.phase') === 'Succeeded') return []
  return recordsAt(application, 'status.operationState.syncResult.resources').filter(
    (result) => textAt(result, 'hookType') && textAt(result, 'hookPhase') !== 'Succeeded',
  )
}

export const argoInventory: Inventory = {
  destination(application) {
    const server = textAt(application, 'spec.destination.server')
    const name = textAt(application, 'spec.destination.name')
    if (server) return IN_CLUSTER.test(server) ? undefined : server.replace(/\/\/[^/]*@/, '//')
    return name === 'in-cluster' ? undefined : name
  },
  gating(application, look) {
    // A resource with the hook `Skip` is listed with no status.
    const synced = managed(application).filter((resource) => textAt(resource, 'status') === 'Synced')
    const refs = synced.flatMap(refOfResource).filter((ref) => GATING.has(groupKind(ref)))
    return readEntries(refs, application, look)
  },
  async explaining(application, look) {
    // Since Argo CD 3 a resource's health is by default not kept here.
    const suspects = managed(application).filter((resource) => textAt(resource, 'health.status') !== 'Healthy')
    const [hooks, resources] = await Promise.all([
      readEntries(unfinishedHooks(application).flatMap(refOfResource), application, look),
      readEntries(suspects.flatMap(refOfResource), application, look),
    ])
    return [...hooks.filter((hook) => isObject(hook) || hook.fault), ...resources]
  },
  // https://github.com/argoproj/argo-cd/blob/master/controller/health.go
  ignores: ({metadata}) => metadata.annotations?.['argocd.argoproj.io/ignore-healthcheck'] === 'true',
  onlySummarises: (application) =>
    textAt(application, 'status.sync.status') === 'Synced' &&
    (textAt(application, 'status.operationState.phase') ?? 'Succeeded') === 'Succeeded' &&
    !recordsAt(application, 'status.conditions').some((condition) => textAt(condition, 'type')?.endsWith('Error')),
}

/** These are what was compared, not what was applied. The verdict on the Application says whether they agree. */
export const argoRevision: RevisionRule = {
  unmet(application, wanted, own) {
    const sync = recordAt(application, 'status.sync')
    const several = textsAt(sync, 'revisions')
    const compared = several.length > 0 ? several : [textAt(sync, 'revision')]
    // A Git tag is resolved to its commit, so only the source names it.
    const sources = [recordAt(sync, 'comparedTo.source'), ...recordsAt(sync, 'comparedTo.sources')]
    const tags = sources.map((source) => textAt(source, 'targetRevision'))
    const hydration = recordAt(application, 'status.sourceHydrator.lastSuccessfulOperation')
    const dry = compared.includes(textAt(hydration, 'hydratedSHA')) ? textAt(hydration, 'drySHA') : undefined
    if (includesRevision([...compared, ...tags, dry], wanted)) return undefined
    const current = compared.map(shortRevision).join(', ')
    return notAtRevision(current, wanted, own.state === 'ready' ? undefined : own.message)
  },
}

function managedReads(application: KubeObject, {shallow}: InspectOptions): Read[] {
  if (shallow || argoInventory.destination(application)) return []
  const resources = [...recordsAt(application, 'status.resources'), ...unfinishedHooks(application)]
  const namespace = textAt(application, 'spec.destination.namespace')
  return resources.length > 0
    ? entryReads(resources.flatMap(refOfResource))
    : ROLLING_KINDS.map((kind) => inspects(kind, {namespace}))
}

export const argoReads: Reads = {
  named: 'the kinds in its inventory',
  namedIn: 'status.resources',
  inspect: (application, options) =>
    managedReads(application, options).filter(({kind, group}) => GATING.has(`${kind}.${group}`)),
  pods: (application, options) => managedReads(application, options).filter(({kind}) => kind !== 'Secret'),
  causes: managedReads,
}
