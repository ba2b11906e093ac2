- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineHealthCheck
  source: https://github.com/kubernetes-sigs/cluster-api/blob/main/api/core/v1beta2/machinehealthcheck_types.go
  checks:
    - pending: status.?currentHealthy.orValue(0) < status.expectedMachines
      reason: ReplicasNotReady
      message: "'%d of %d machines ready'.format([status.?currentHealthy.orValue(0), status.expectedMachines])"
  fallback: general
  requires: RemediationAllowed

# Each provider has its own, and some have a status subresource that stays empty.
- apiVersion: '*.cluster.x-k8s.io/v1beta2'
  kind: '*Template'
  source: https://github.com/kubernetes-sigs/cluster-api/blob/main/docs/book/src/developer/providers/contracts/infra-machine.md
  fallback: exists

- apiVersion: addons.cluster.x-k8s.io/v1beta2
  kind: ClusterResourceSet
  source: https://github.com/kubernetes-sigs/cluster-api/blob/main/api/addons/v1beta2/clusterresourceset_types.go
  fallback: general
