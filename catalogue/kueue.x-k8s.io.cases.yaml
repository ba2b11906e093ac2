ResourceFlavor.kueue.x-k8s.io:
  as applied: {is: ready Exists}
ClusterQueue.kueue.x-k8s.io:
  busy: {is: ready, status: {pendingWorkloads: 7, admittedWorkloads: 2, conditions: [Active=True/Ready@2]}}
  with no flavor: {is: pending FlavorNotFound, status: {conditions: [Active=False/FlavorNotFound@2]}}
  just edited: {is: pending StaleGeneration, status: {conditions: [Active=True/Ready@1]}}
Workload.kueue.x-k8s.io:
  admitted again: {is: ready, status: {conditions: [QuotaReserved=True, Admitted=True, Evicted=False, Requeued=True]}}
  waiting for quota:
    {is: pending, says: insufficient, status: {conditions: [QuotaReserved=False/Pending insufficient quota]}}
  succeeded: {is: ready Finished, status: {conditions: [Admitted=True, Finished=True/Succeeded]}}
  failed: {is: failed, status: {conditions: [Admitted=True, Finished=True/Failed]}}
