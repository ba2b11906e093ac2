import {PODS, ROLLING_KINDS} from '../../kinds/built-in/related.js'
import {LEADER_LEASES} from '../../kinds/leader-lease.js'
import {inspects, judges, lists, type Read} from '../../kinds/reads.js'
import {DEFINITIONS, MUTATING, VALIDATING} from '../../kinds/webhooks/configurations.js'
import type {CheckId} from './options.js'
import {LEADERS, SYSTEM_NAMESPACE} from './static-pods.js'

const NODES = judges('Node')
const statusMap = (name: string): Read => lists('ConfigMap', {namespace: SYSTEM_NAMESPACE, name})

/** What each check reads. `/readyz` and `/version` are open to every user. */
export const CHECK_READS: Readonly<Record<CheckId, readonly Read[]>> = {
  api: [],
  nodes: [inspects('Node')],
  'node-groups': [NODES, statusMap('cluster-autoscaler-status')],
  'control-plane': [
    NODES,
    lists(PODS),
    inspects(PODS, {namespace: SYSTEM_NAMESPACE}),
    statusMap('kubeadm-config'),
    ...LEADERS.map((name) => judges(LEADER_LEASES, {namespace: SYSTEM_NAMESPACE, name})),
  ],
  'critical-pods': [NODES, inspects(PODS), ...ROLLING_KINDS.map((kind) => judges(kind))],
  apiservices: [inspects('APIService.apiregistration.k8s.io')],
  webhooks: [MUTATING, VALIDATING, DEFINITIONS].map((kind) => inspects(kind)),
}
