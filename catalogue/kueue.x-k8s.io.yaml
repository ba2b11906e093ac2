- apiVersion: kueue.x-k8s.io/v1beta2
  kind: [ResourceFlavor, WorkloadPriorityClass, Topology, Cohort, ProvisioningRequestConfig, MultiKueueConfig]
  source: https://github.com/kubernetes-sigs/kueue/tree/main/config/components/crd/bases
  fallback: exists

- apiVersion: kueue.x-k8s.io/v1beta2
  kind: [ClusterQueue, LocalQueue, AdmissionCheck, MultiKueueCluster]
  source: https://github.com/kubernetes-sigs/kueue/tree/main/apis/kueue/v1beta2
  requires: Active

# Finished=True is also how a failure is written.
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  source: https://github.com/kubernetes-sigs/kueue/blob/main/apis/kueue/v1beta2/workload_types.go
  checks:
    - failed: condition.Finished.status == 'True' && condition.Finished.reason in ['Failed', 'OutOfSync', 'OwnerNotFound']
      reason: condition.Finished.reason
      message: ended without success
      detail: condition.Finished.message
    - ready: condition.Finished.status == 'True'
      reason: Finished
      message: has finished
    - pending: condition.Evicted.status == 'True'
      reason: condition.Evicted.reason
      message: was evicted
      detail: condition.Evicted.message
  requires: [QuotaReserved?, Admitted, PodsReady?]
