import {numberAt, recordAt, recordsAt, textAt} from '../../model/fields.js'
import {pending, ready, reasonFrom} from '../../model/verdict.js'
import {readStatus} from '../conventions/index.js'
import {notYet} from '../conventions/unread.js'
import {
  awaits,
  configuration,
  forKinds,
  isObjection,
  reportsIn,
  shortfall,
  type Judge,
  type JudgeTable,
} from './judges.js'

// Older versions of Strimzi leave Ready=True while the connector or a task has failed.
const kafkaConnector: Judge = (object, now, definition) => {
  const basis = 'status.connectorStatus'
  const cause = (part: unknown): string => textAt(part, 'trace')?.split('\n', 1)[0] ?? 'no trace'
  const task = recordsAt(object, `${basis}.tasks`).find(({state}) => state === 'FAILED')
  if (task) return pending('TaskFailed', `task ${numberAt(task, 'id') ?? 0} failed: ${cause(task)}`, {basis})
  const connector = recordAt(object, `${basis}.connector`)
  const state = textAt(connector, 'state') ?? 'RUNNING'
  if (state === 'FAILED') return pending('ConnectorFailed', `the connector failed: ${cause(connector)}`, {basis})
  const verdict = awaits('Ready')(object, now, definition)
  if (state === 'RUNNING' || isObjection(verdict)) return verdict
  return pending(reasonFrom(state, 'NotRunning'), `the connector is ${state}`, {basis})
}

/** For kinds that report only how many of their pods there are. */
function counts(field: string): Judge {
  const basis = `status.${field}`
  return (object, _now, definition) => {
    const general = readStatus(object, definition)
    if (isObjection(general)) return general
    const [count, desired] = [numberAt(object, basis) ?? 0, numberAt(object, `spec.${field}`) ?? 1]
    const message = `has ${count} of ${desired} ${field}`
    return count < desired ? pending('Scaling', message, {basis}) : ready('Scaled', message, {basis})
  }
}

// CloudNativePG's phases are sentences, and Ready can stay True through a switchover or a restart.
const postgresCluster: Judge = (object, _now, definition) => {
  const general = readStatus(object, definition)
  const phase = textAt(object, 'status.phase')
  if (phase && phase !== 'Cluster in healthy state') {
    const message = [`phase is ${phase}`, textAt(object, 'status.phaseReason')].filter(Boolean).join(': ')
    return pending(reasonFrom(phase, 'NotHealthy'), message, {basis: 'status.phase'})
  }
  const [primary, target] = [textAt(object, 'status.currentPrimary'), textAt(object, 'status.targetPrimary')]
  if (primary && target && primary !== target) {
    return pending('Switchover', `the primary is moving from ${primary} to ${target}`, {basis: 'status.targetPrimary'})
  }
  const counted = numberAt(object, 'status.readyInstances') ?? numberAt(object, 'status.instances')
  if (isObjection(general) || (general.state === 'ready' && counted === undefined)) return general
  return shortfall(object, 'status.readyInstances', numberAt(object, 'spec.instances') ?? 1, 'instances') ?? general
}

// Green says nothing about the nodes that have yet to join, or to be upgraded.
const elastic: Judge = (object, _now, definition) => {
  const general = readStatus(object, definition)
  if (isObjection(general)) return general
  if (!textAt(object, 'status.health')) return notYet('its health', 'status.health')
  const [running, wanted] = [textAt(object, 'status.version'), textAt(object, 'spec.version')]
  if (running && wanted && running !== wanted) {
    return pending('RollingOut', `runs ${running}, not yet ${wanted}`, {basis: 'status.version'})
  }
  const basis = 'status.associationStatus'
  const association = textAt(object, basis) ?? 'Established'
  if (association !== 'Established') return pending('NotAssociated', `associationStatus is ${association}`, {basis})
  if (numberAt(object, 'status.availableNodes') === undefined) return general
  const sets = [object.spec, ...recordsAt(object, 'spec.nodeSets')]
  const desired = sets.reduce<number>((sum, set) => sum + (numberAt(set, 'count') ?? 0), 0)
  return shortfall(object, 'status.availableNodes', desired, 'nodes') ?? general
}

// AWS reports its audit stream, which is off unless asked for, as `stopped`.
const rdsDatabase: Judge = (object) =>
  readStatus({...object, status: {...recordAt(object, 'status'), activityStreamStatus: null}})

export const dataServices: JudgeTable = {
  ...forKinds('rds.services.k8s.aws', ['DBInstance', 'DBCluster'], rdsDatabase),

  '*.kafka.strimzi.io': awaits('Ready'),
  'KafkaConnector.kafka.strimzi.io': kafkaConnector,
  'KafkaNodePool.kafka.strimzi.io': counts('replicas'),

  'Cluster.postgresql.cnpg.io': postgresCluster,
  'Pooler.postgresql.cnpg.io': counts('instances'),
  ...forKinds('postgresql.cnpg.io', ['ImageCatalog', 'ClusterImageCatalog'], configuration),

  '*.k8s.elastic.co': reportsIn('status.health'),
  'Elasticsearch.elasticsearch.k8s.elastic.co': elastic,
  'Kibana.kibana.k8s.elastic.co': elastic,
  'ApmServer.apm.k8s.elastic.co': elastic,

  ...forKinds('snapshot.storage.k8s.io', ['VolumeSnapshot', 'VolumeSnapshotContent'], reportsIn('status.readyToUse')),
  'VolumeSnapshotClass.snapshot.storage.k8s.io': configuration,
}
