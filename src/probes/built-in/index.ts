import type {CauseFinderTable, InspectorTable} from '../../kinds/kind.js'
import {claimCauses, inspectClaim} from './claim.js'
import {deploymentCauses, inspectDeployment} from './deployment.js'
import {cronJobCauses, jobCauses} from './job.js'
import {disruptionBudgetCauses, podCauses} from './pod.js'
import {apiServiceCauses, ingressCauses, inspectIngress, inspectService, serviceCauses} from './service.js'
import {inspectStatefulSet, statefulSetCauses} from './stateful-set.js'
import {workloadCauses} from './workload.js'

export const builtInInspectors: InspectorTable = {
  'Deployment.apps': inspectDeployment,
  'Ingress.networking.k8s.io': inspectIngress,
  PersistentVolumeClaim: inspectClaim,
  Service: inspectService,
  'StatefulSet.apps': inspectStatefulSet,
}

export const builtInCauses: CauseFinderTable = {
  'APIService.apiregistration.k8s.io': apiServiceCauses,
  'CronJob.batch': cronJobCauses,
  'DaemonSet.apps': workloadCauses,
  'Deployment.apps': deploymentCauses,
  'Ingress.networking.k8s.io': ingressCauses,
  'Job.batch': jobCauses,
  PersistentVolumeClaim: claimCauses,
  Pod: podCauses,
  'PodDisruptionBudget.policy': disruptionBudgetCauses,
  'ReplicaSet.apps': workloadCauses,
  ReplicationController: workloadCauses,
  Service: serviceCauses,
  'StatefulSet.apps': statefulSetCauses,
}
