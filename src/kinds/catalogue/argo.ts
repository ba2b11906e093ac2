import {conditionOf} from '../../model/conditions.js'
import {booleanAt, numberAt, recordAt, recordsAt, textAt} from '../../model/fields.js'
import type {KubeObject} from '../../model/object.js'
import {failed, pending, ready, reasonFrom, type Verdict} from '../../model/verdict.js'
import {readStatus} from '../conventions/index.js'
import {paused} from '../conventions/pause.js'
import {notYet} from '../conventions/unread.js'
import {configuration, forKinds, type Judge, type JudgeTable} from './judges.js'

const GROUP = 'argoproj.io'
const WORKLOAD_GENERATION = 'rollout.argoproj.io/workload-generation'

function explained(text: string, explanation: string | undefined): string {
  return explanation ? `${text}: ${explanation}` : text
}

function firstResource(application: KubeObject, path: string, wanted: string): string | undefined {
  const resource = recordsAt(application, 'status.resources').find((each) => (textAt(each, path) ?? wanted) !== wanted)
  if (!resource) return undefined
  return explained(`${textAt(resource, 'kind')}/${textAt(resource, 'name')}`, textAt(resource, 'health.message'))
}

// An Application has no observedGeneration, but its status repeats the sources that were compared.
function sourcesIn(application: KubeObject, path: string): string {
  const several = recordsAt(application, `${path}.sources`)
  const sources = several.length ? several : [recordAt(application, `${path}.source`)]
  const fields = ['repoURL', 'path', 'chart', 'targetRevision']
  return sources.flatMap((source) => fields.flatMap((field) => textAt(source, field) ?? [])).join(' ')
}

// Argo CD keeps comparing and may sync again, so an Application never fails.
const application: Judge = (object) => {
  const error = recordsAt(object, 'status.conditions').find((each) => textAt(each, 'type')?.endsWith('Error'))
  if (error) {
    const type = reasonFrom(textAt(error, 'type'), 'Error')
    return pending(type, explained(type, textAt(error, 'message')), {basis: `condition ${type}`})
  }
  const operation = textAt(object, 'status.operationState.phase')
  const progress = textAt(object, 'status.operationState.message')
  const byOperation = {basis: 'status.operationState'}
  if (operation === 'Running' || operation === 'Terminating') {
    return pending('Syncing', explained('a sync is running', progress), byOperation)
  }
  if (recordAt(object, 'operation')) return pending('Syncing', 'a sync is about to start', {basis: 'operation'})

  const [sync, health] = [textAt(object, 'status.sync.status'), textAt(object, 'status.health.status')]
  if (!sync || !health) return notYet('its sync and health', 'status.sync and status.health')
  const [wanted, compared] = [sourcesIn(object, 'spec'), sourcesIn(object, 'status.sync.comparedTo')]
  if (wanted && compared && wanted !== compared) {
    return notYet('on the source that its spec now names', 'status.sync.comparedTo')
  }
  // A hook can fail after everything is applied.
  const revision = textAt(object, 'status.sync.revision')
  const isCurrent = revision !== undefined && revision === textAt(object, 'status.operationState.syncResult.revision')
  if ((operation === 'Failed' || operation === 'Error') && (sync !== 'Synced' || isCurrent)) {
    return pending('SyncFailed', explained('the last sync failed', progress), byOperation)
  }
  if (sync !== 'Synced') {
    const message = explained(`sync is ${sync}`, firstResource(object, 'status', 'Synced'))
    return pending(reasonFrom(sync, 'OutOfSync'), message, {basis: 'status.sync.status'})
  }
  if (health === 'Healthy') return ready('Healthy', 'synced and healthy', {basis: 'status.sync and status.health'})
  const why = textAt(object, 'status.health.message') ?? firstResource(object, 'health.status', 'Healthy')
  return pending(reasonFrom(health, 'Unhealthy'), explained(`health is ${health}`, why), {
    basis: 'status.health.status',
  })
}

function rolloutGaveUp(object: KubeObject): Verdict | undefined {
  const progressing = conditionOf(object, 'Progressing')
  const reason = booleanAt(object, 'status.abort') ? 'RolloutAborted' : progressing?.reason
  if (reason !== 'RolloutAborted' && reason !== 'ProgressDeadlineExceeded') return undefined
  const message = textAt(object, 'status.message') ?? progressing?.message ?? 'the update was aborted'
  return failed(reason, message, {basis: 'condition Progressing'})
}

// A Rollout may take its pods from a Deployment, whose generation is then followed apart from its own.
function workloadUnseen(object: KubeObject): Verdict | undefined {
  const wanted = recordAt(object, 'metadata.annotations')?.[WORKLOAD_GENERATION]
  const basis = 'status.workloadObservedGeneration'
  if (!recordAt(object, 'spec.workloadRef') || wanted === undefined || wanted === textAt(object, basis))
    return undefined
  return pending('StaleGeneration', 'its controller has not yet seen the change to its workload', {
    basis,
    fact: 'stale',
  })
}

// Before version 1.0 there was no phase. All replicas can be updated and available while traffic still goes elsewhere.
function promotion(object: KubeObject): Verdict {
  const current = textAt(object, 'status.currentPodHash')
  if (!current) return notYet('its current revision', 'status.currentPodHash')
  const paths = ['status.blueGreen.activeSelector', 'status.stableRS', 'status.canary.stableRS']
  const behind = paths.find((path) => (textAt(object, path) ?? current) !== current)
  if (behind) return pending('Progressing', `revision ${current} is not yet promoted`, {basis: behind})
  const desired = numberAt(object, 'spec.replicas') ?? 1
  const [updated = 0, available = 0, all = 0] = ['updatedReplicas', 'availableReplicas', 'replicas'].map((field) =>
    numberAt(object, `status.${field}`),
  )
  // Blue-green keeps the old replicas for a while on purpose.
  const surplus = all > updated && !recordAt(object, 'spec.strategy.blueGreen')
  const state = updated < desired || available < updated || surplus ? pending : ready
  const message = `${updated} of ${desired} updated, ${available} of ${all} available`
  return state(state === ready ? 'Healthy' : 'Progressing', message, {basis: 'status.updatedReplicas'})
}

const rollout: Judge = (object, _now, definition) => {
  const general = readStatus(object, definition)
  if (general.fact === 'noStatus') return general
  const early = workloadUnseen(object) ?? rolloutGaveUp(object)
  if (early) return early
  const phase = textAt(object, 'status.phase')
  if (phase) {
    const message = explained(`phase is ${phase}`, textAt(object, 'status.message'))
    const details = {basis: 'status.phase', fact: phase === 'Paused' ? 'paused' : undefined} as const
    return (phase === 'Healthy' ? ready : pending)(reasonFrom(phase, 'Progressing'), message, details)
  }
  const invalid = conditionOf(object, 'InvalidSpec')
  if (invalid?.status === 'True') return pending('InvalidSpec', invalid.message, {basis: 'condition InvalidSpec'})
  const pause = recordsAt(object, 'status.pauseConditions').length > 0
  if (pause) return pending('Paused', 'paused at a step', {basis: 'status.pauseConditions', fact: 'paused'})
  return paused(object) ?? promotion(object)
}

// Its own phase is the answer: steps may fail and be retried, or be allowed to fail.
const run: Judge = (object) => {
  const basis = 'status.phase'
  const phase = textAt(object, basis)
  if (!phase) return notYet('a phase', basis)
  const state = /^(Succeeded|Successful)$/.test(phase)
    ? ready
    : /^(Failed|Error|Inconclusive)$/.test(phase)
      ? failed
      : pending
  return state(reasonFrom(phase, 'Running'), explained(`phase is ${phase}`, textAt(object, 'status.message')), {basis})
}

const TEMPLATES = ['AnalysisTemplate', 'ClusterAnalysisTemplate', 'WorkflowTemplate', 'ClusterWorkflowTemplate']

export const argo: JudgeTable = {
  [`Application.${GROUP}`]: application,
  [`Rollout.${GROUP}`]: rollout,
  ...forKinds(GROUP, ['Workflow', 'AnalysisRun', 'Experiment'], run),
  ...forKinds(GROUP, ['AppProject', 'CronWorkflow', 'WorkflowEventBinding', ...TEMPLATES], configuration),
}
