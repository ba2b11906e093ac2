# The phases are sentences, and Ready can stay True through a switchover or a restart.
- apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  source: https://github.com/cloudnative-pg/cloudnative-pg/blob/main/api/v1/cluster_types.go
  checks:
    - paused: condition['cnpg.io/hibernation'].status == 'True'
      reason: Hibernated
      message: is hibernated
    - pending: status.phase != 'Cluster in healthy state'
      reason: "size(status.phase.split(' ')) > 6 ? 'NotHealthy' : status.phase"
      message: "'phase is ' + status.phase"
      detail: status.phaseReason
    - pending: status.currentPrimary != status.targetPrimary
      reason: Switchover
      message: "'the primary is moving from %s to %s'.format([status.currentPrimary, status.targetPrimary])"
    - pending: >-
        (has(status.readyInstances) || has(status.instances)) &&
        status.?readyInstances.orValue(0) < spec.?instances.orValue(1)
      reason: ReplicasNotReady
      message: "'%d of %d instances ready'.format([status.?readyInstances.orValue(0), spec.?instances.orValue(1)])"
  fallback: general

# It counts the pods that exist, not those that are ready. Old versions have no phase.
- apiVersion: postgresql.cnpg.io/v1
  kind: Pooler
  source: https://github.com/cloudnative-pg/cloudnative-pg/blob/main/internal/controller/pooler_status.go
  checks:
    - pending: status.phase != 'active'
      reason: status.phase
      message: "'phase is ' + status.phase"
      detail: status.phaseReason
  fallback: general
  current: status.?instances.orValue(0) >= spec.?instances.orValue(1)
  reason: "status.?instances.orValue(0) >= spec.?instances.orValue(1) ? 'Scaled' : 'Scaling'"
  message: "'has %d of %d instances'.format([status.?instances.orValue(0), spec.?instances.orValue(1)])"

- apiVersion: postgresql.cnpg.io/v1
  kind: [Database, DatabaseRole, Publication, Subscription]
  source: https://github.com/cloudnative-pg/cloudnative-pg/blob/main/api/v1/database_types.go
  checks:
    - ready: status.applied
      reason: Applied
      message: is applied
    - pending: true
      reason: NotApplied
      message: is not applied
      detail: status.message

- apiVersion: postgresql.cnpg.io/v1
  kind: [ImageCatalog, ClusterImageCatalog, FailoverQuorum]
  source: https://github.com/cloudnative-pg/cloudnative-pg/tree/main/config/crd/bases
  fallback: exists
