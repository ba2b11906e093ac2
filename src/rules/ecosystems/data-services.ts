import {numberAt, recordsAt, textAt} from '../../model/fields.js'
import {pending, reasonFrom} from '../../model/verdict.js'
import {notYet} from '../general/unread.js'
import {
  awaits,
  configuration,
  forKinds,
  isObjection,
  reportsIn,
  shortfall,
  type Refinement,
  type RefinementTable,
} from './refinement.js'

// Older versions of Strimzi leave Ready=True while a task has failed.
const kafkaConnector: Refinement = (object, general) => {
  const basis = 'status.connectorStatus.tasks'
  const task = recordsAt(object, basis).find(({state}) => state === 'FAILED')
  if (!task) return awaits('Ready')(object, general)
  const cause = textAt(task, 'trace')?.split('\n', 1)[0] ?? 'no trace'
  return pending('TaskFailed', `task ${numberAt(task, 'id') ?? 0} failed: ${cause}`, {basis})
}

// CloudNativePG's phases are sentences, and Ready can stay True through a switchover or a restart.
const postgresCluster: Refinement = (object, general) => {
  const phase = textAt(object, 'status.phase')
  if (phase && phase !== 'Cluster in healthy state') {
    const message = [`phase is ${phase}`, textAt(object, 'status.phaseReason')].filter(Boolean).join(': ')
    return pending(reasonFrom(phase, 'NotHealthy'), message, {basis: 'status.phase'})
  }
  const counted = numberAt(object, 'status.readyInstances') ?? numberAt(object, 'status.instances')
  if (isObjection(general) || (general.state === 'ready' && counted === undefined)) return general
  return shortfall(object, 'status.readyInstances', numberAt(object, 'spec.instances') ?? 1, 'instances') ?? general
}

// Green says nothing about the nodes that have yet to join.
const elasticsearch: Refinement = (object, general) => {
  if (isObjection(general)) return general
  if (!textAt(object, 'status.health')) return notYet('its health', 'status.health')
  if (numberAt(object, 'status.availableNodes') === undefined) return general
  const desired = recordsAt(object, 'spec.nodeSets').reduce((sum, set) => sum + (numberAt(set, 'count') ?? 0), 0)
  return shortfall(object, 'status.availableNodes', desired, 'nodes') ?? general
}

export const dataServices: RefinementTable = {
  '*.kafka.strimzi.io': awaits('Ready'),
  'KafkaConnector.kafka.strimzi.io': kafkaConnector,
  'KafkaNodePool.kafka.strimzi.io': configuration,

  'Cluster.postgresql.cnpg.io': postgresCluster,
  ...forKinds('postgresql.cnpg.io', ['Pooler', 'ImageCatalog', 'ClusterImageCatalog'], configuration),

  '*.k8s.elastic.co': reportsIn('status.health'),
  'Elasticsearch.elasticsearch.k8s.elastic.co': elasticsearch,

  ...forKinds('snapshot.storage.k8s.io', ['VolumeSnapshot', 'VolumeSnapshotContent'], reportsIn('status.readyToUse')),
  'VolumeSnapshotClass.snapshot.storage.k8s.io': configuration,
}
