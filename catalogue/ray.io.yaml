# The state stays ready once it is set, and a count of zero is left out. Before 1.2 only running workers are counted.
- apiVersion: ray.io/v1
  kind: RayCluster
  source: https://github.com/ray-project/kuberay/blob/master/ray-operator/controllers/ray/raycluster_controller.go
  checks:
    - paused: spec.suspend
      reason: Suspended
      message: suspended by spec.suspend
    - pending: condition.ReplicaFailure.status == 'True'
      reason: condition.ReplicaFailure.reason
      message: cannot create or delete a pod
      detail: condition.ReplicaFailure.message
    - pending: condition.HeadPodReady.status != 'True'
      reason: HeadPodNotReady
      message: the head pod is not ready
      detail: condition.HeadPodReady.message
    - pending: status.?availableWorkerReplicas.orValue(0) < status.desiredWorkerReplicas && !has(status.conditions) && !has(status.readyWorkerReplicas)
      reason: WorkersNotReady
      message: "'%d of %d workers running'.format([status.?availableWorkerReplicas.orValue(0), status.desiredWorkerReplicas])"
    - pending: status.?readyWorkerReplicas.orValue(0) < status.desiredWorkerReplicas && (has(status.conditions) || has(status.readyWorkerReplicas))
      reason: WorkersNotReady
      message: "'%d of %d workers ready'.format([status.?readyWorkerReplicas.orValue(0), status.desiredWorkerReplicas])"
  requires: [RayClusterProvisioned?, status.state]
  current: status.state == 'ready'
  reason: status.state
  message: "'state is ' + status.state"
  detail: status.reason

# A job that is to be tried again is Retrying. Complete also follows a job that was stopped, and before 1.1 one that failed.
- apiVersion: ray.io/v1
  kind: RayJob
  source: https://github.com/ray-project/kuberay/blob/master/ray-operator/controllers/ray/rayjob_controller.go
  checks:
    - failed: status.jobDeploymentStatus in ['Failed', 'ValidationFailed']
      reason: status.?reason.orValue(status.jobDeploymentStatus)
      message: the job failed
      detail: status.message
    - failed: status.jobDeploymentStatus == 'Complete' && status.jobStatus in ['FAILED', 'STOPPED']
      reason: status.jobStatus
      message: "'the job ended as ' + status.jobStatus"
      detail: status.message
    - ready: status.jobDeploymentStatus == 'Complete' && status.jobStatus == 'SUCCEEDED'
      reason: Succeeded
      message: the job succeeded
    - paused: spec.suspend
      reason: Suspended
      message: suspended by spec.suspend
  requires: status.jobDeploymentStatus
  current: false
  reason: status.jobDeploymentStatus
  message: "'has not finished; jobDeploymentStatus is ' + status.jobDeploymentStatus"
  detail: status.message

# Ready says only that there is an endpoint, whatever state the applications are in.
- apiVersion: ray.io/v1
  kind: RayService
  source: https://github.com/ray-project/kuberay/blob/master/ray-operator/controllers/ray/rayservice_controller.go
  checks:
    - failed: condition.Ready.reason == 'InitializingTimeout'
      reason: InitializingTimeout
      message: did not start in time
      detail: condition.Ready.message
    - pending: >-
        cel.bind(apps, status.activeServiceStatus.applicationStatuses, apps.exists(name, apps[name].status != 'RUNNING'))
      reason: ApplicationNotRunning
      message: >-
        cel.bind(apps, status.activeServiceStatus.applicationStatuses, apps.filter(name, apps[name].status != 'RUNNING')
        .map(name, 'application %s is %s'.format([name, apps[name].status])).join(', '))
    - pending: status.pendingServiceStatus.rayClusterName != ''
      reason: ClusterPending
      message: "'waits for the new RayCluster ' + status.pendingServiceStatus.rayClusterName"
  fallback: general
  ignores: [status.activeServiceStatus, status.pendingServiceStatus]

# It has no status until its first run.
- apiVersion: ray.io/v1
  kind: RayCronJob
  source: https://github.com/ray-project/kuberay/blob/master/ray-operator/config/crd/bases/ray.io_raycronjobs.yaml
  fallback: exists
