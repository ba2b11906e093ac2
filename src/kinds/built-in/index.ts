import type {Kind} from '../kind.js'
import {apiServiceKind} from './api-service.js'
import {autoscalerKind} from './autoscaler.js'
import {claimKind} from './claim.js'
import {componentStatusKind} from './component-status.js'
import {cronJobKind} from './cron-job.js'
import {daemonSetKind} from './daemon-set.js'
import {definitionKind} from './definition.js'
import {deploymentKind} from './deployment.js'
import {disruptionBudgetKind} from './disruption-budget.js'
import {ingressKind} from './ingress.js'
import {jobKind} from './job.js'
import {namespaceKind} from './namespace.js'
import {nodeKind} from './node.js'
import {plainKind} from './plain.js'
import {podKind} from './pod.js'
import {replicaSetKind} from './replica-set.js'
import {serviceKind} from './service.js'
import {signingRequestKind} from './signing-request.js'
import {statefulSetKind} from './stateful-set.js'
import {volumeKind} from './volume.js'

export const builtInKinds: readonly Kind[] = [
  apiServiceKind,
  autoscalerKind,
  claimKind,
  componentStatusKind,
  cronJobKind,
  daemonSetKind,
  definitionKind,
  deploymentKind,
  disruptionBudgetKind,
  ingressKind,
  jobKind,
  namespaceKind,
  nodeKind,
  podKind,
  replicaSetKind,
  serviceKind,
  signingRequestKind,
  statefulSetKind,
  volumeKind,
  plainKind,
]
