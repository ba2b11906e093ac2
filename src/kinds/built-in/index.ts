import type {RuleTable} from '../../model/verdict.js'
import {judgeApiService, judgeDefinition} from './api-extensions.js'
import {judgeAutoscaler} from './autoscaler.js'
import {judgeCronJob, judgeJob} from './batch.js'
import {judgeDaemonSet} from './daemon-set.js'
import {judgeDeployment} from './deployment.js'
import {judgeDisruptionBudget} from './disruption-budget.js'
import {judgeNamespace} from './namespace.js'
import {judgeIngress, judgeService} from './network.js'
import {judgeNode} from './node.js'
import {judgePod} from './pod.js'
import {judgeReplicaSet} from './replica-set.js'
import {judgeStatefulSet} from './stateful-set.js'
import {judgeClaim, judgeVolume} from './storage.js'

export const builtInRules: RuleTable = {
  'APIService.apiregistration.k8s.io': judgeApiService,
  'CronJob.batch': judgeCronJob,
  'CustomResourceDefinition.apiextensions.k8s.io': judgeDefinition,
  'DaemonSet.apps': judgeDaemonSet,
  'Deployment.apps': judgeDeployment,
  'HorizontalPodAutoscaler.autoscaling': judgeAutoscaler,
  'Ingress.networking.k8s.io': judgeIngress,
  'Job.batch': judgeJob,
  Namespace: judgeNamespace,
  Node: judgeNode,
  PersistentVolume: judgeVolume,
  PersistentVolumeClaim: judgeClaim,
  Pod: judgePod,
  'PodDisruptionBudget.policy': judgeDisruptionBudget,
  'ReplicaSet.apps': judgeReplicaSet,
  ReplicationController: judgeReplicaSet,
  Service: judgeService,
  'StatefulSet.apps': judgeStatefulSet,
}
