RayCluster.ray.io:
  short of a worker before 1.2:
    {is: pending, says: 1 of 2, status: {state: ready, desiredWorkerReplicas: 2, availableWorkerReplicas: 1}}
  with all its workers:
    is: ready
    status:
      state: ready
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
      conditions: [HeadPodReady=True, RayClusterProvisioned=True, RayClusterSuspended=False]
  with a head alone: {is: ready, status: {state: ready, conditions: [HeadPodReady=True, RayClusterProvisioned=True]}}
  before 1.2: {is: ready, status: {state: ready, desiredWorkerReplicas: 2, availableWorkerReplicas: 2}}
  that lost its workers:
    is: pending WorkersNotReady
    says: 0 of 2 workers
    status: {state: ready, desiredWorkerReplicas: 2, conditions: [HeadPodReady=True, RayClusterProvisioned=True]}
  whose workers run and are not ready:
    is: pending WorkersNotReady
    status: {state: ready, desiredWorkerReplicas: 2, availableWorkerReplicas: 2, conditions: [HeadPodReady=True]}
  that lost its head:
    is: pending HeadPodNotReady
    status: {state: ready, conditions: [HeadPodReady=False/HeadPodNotFound, RayClusterProvisioned=True]}
  over its quota:
    is: pending FailedCreateWorkerPod
    says: exceeded quota
    status: {state: ready, conditions: [ReplicaFailure=True/FailedCreateWorkerPod exceeded quota]}
RayJob.ray.io:
  succeeded: {is: ready Succeeded, status: {jobDeploymentStatus: Complete, jobStatus: SUCCEEDED, failed: 1}}
  running: {is: pending Running, status: {jobDeploymentStatus: Running, jobStatus: RUNNING}}
  to be tried again: {is: pending Retrying, status: {jobDeploymentStatus: Retrying, jobStatus: FAILED}}
  stopped: {is: failed, status: {jobDeploymentStatus: Complete, jobStatus: STOPPED}}
  failed:
    is: failed AppFailed
    says: exit code 1
    status: {jobDeploymentStatus: Failed, jobStatus: FAILED, reason: AppFailed, message: exit code 1}
RayService.ray.io:
  serving:
    is: ready
    status:
      serviceStatus: Running
      conditions: [Ready=True/NonZeroServeEndpoints, UpgradeInProgress=False/NoPendingCluster]
      activeServiceStatus: {applicationStatuses: {shop: {status: RUNNING}}}
      pendingServiceStatus: {rayClusterStatus: {head: {}}}
  with a broken application:
    is: pending ApplicationNotRunning
    says: shop is DEPLOY_FAILED
    status: {conditions: [Ready=True], activeServiceStatus: {applicationStatuses: {shop: {status: DEPLOY_FAILED}}}}
  upgrading: {is: pending ClusterPending, status: {conditions: [Ready=True], pendingServiceStatus: {rayClusterName: b}}}
  out of time: {is: failed, status: {conditions: [Ready=False/InitializingTimeout]}}
RayCronJob.ray.io:
  not yet due: {is: ready}
