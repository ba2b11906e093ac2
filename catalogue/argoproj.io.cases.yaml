Application.argoproj.io:
  synced and healthy:
    is: ready Healthy
    spec: {source: &v1 {repoURL: 'https://git.example.test/shop', targetRevision: v1}}
    status: {sync: {status: Synced, comparedTo: {source: *v1}}, health: &healthy {status: Healthy}}
  with no status: {is: pending NoStatus}
  with no health yet: {is: pending NotReported, status: {sync: {status: Synced}, health: {}}}
  out of sync:
    is: pending OutOfSync
    says: Service/web
    status: {sync: {status: OutOfSync}, health: *healthy, resources: [{kind: Service, name: web, status: OutOfSync}]}
  degraded:
    is: pending Degraded
    says: 'Deployment/web: no pods'
    status:
      sync: &synced {status: Synced, revision: b}
      health: {status: Degraded}
      resources: [{kind: Secret, name: a}, {kind: Deployment, name: web, health: {status: Degraded, message: no pods}}]
  syncing: {is: pending Syncing, status: {sync: *synced, health: *healthy, operationState: {phase: Running}}}
  about to sync: {is: pending Syncing, operation: {sync: {}}, status: {sync: *synced, health: *healthy}}
  unable to compare:
    is: pending ComparisonError
    says: no such path
    status: {sync: *synced, health: *healthy, conditions: [{type: ComparisonError, message: no such path}]}
  compared with its former source:
    is: pending NotReported
    spec: {source: {repoURL: 'https://git.example.test/shop', targetRevision: v2}}
    status: {sync: {status: Synced, comparedTo: {source: *v1}}, health: *healthy}
  after a failed hook:
    is: pending SyncFailed
    status: {sync: *synced, health: *healthy, operationState: {phase: Failed, syncResult: {revision: b}}}
  after a failed hook of an earlier revision:
    is: ready
    status: {sync: *synced, health: *healthy, operationState: {phase: Failed, syncResult: {revision: a}}}
  after a failed sync with no revision:
    is: pending SyncFailed
    says: no cluster
    status: {sync: *synced, health: *healthy, operationState: {phase: Error, message: no cluster}}
  after a failed sync that did not resolve its branch:
    is: pending SyncFailed
    spec: {source: *v1}
    status: {sync: *synced, health: *healthy, operationState: {phase: Error, syncResult: {revision: v1}}}
  after a failed sync of several sources:
    is: pending SyncFailed
    status:
      sync: &several {status: Synced, revisions: [a, b]}
      health: *healthy
      operationState: {phase: Failed, syncResult: {revision: '', revisions: [a, b]}}
  after a failed sync of several earlier revisions:
    is: ready
    status: {sync: *several, health: *healthy, operationState: {phase: Failed, syncResult: {revisions: [a, c]}}}
ApplicationSet.argoproj.io:
  up to date:
    is: ready
    status: {conditions: [ErrorOccurred=False, ParametersGenerated=True, ResourcesUpToDate=True/ApplicationSetUpToDate]}
  with a broken template:
    is: pending
    says: no key
    status: {conditions: [ErrorOccurred=True/RenderTemplateParamsError no key, ResourcesUpToDate=False/ErrorOccurred]}
Rollout.argoproj.io:
  healthy: {is: ready Healthy, status: {phase: Healthy, observedGeneration: '2'}}
  with no status: {is: pending NoStatus}
  progressing: {is: pending Progressing, says: more replicas, status: {phase: Progressing, message: more replicas}}
  paused: {is: pending Paused, status: {phase: Paused, conditions: [Available=True]}}
  aborted: {is: failed RolloutAborted, status: {phase: Degraded, abort: true}}
  past its deadline:
    is: failed ProgressDeadlineExceeded
    status: {phase: Degraded, conditions: [Progressing=False/ProgressDeadlineExceeded timed out]}
  whose workload changed:
    is: pending StaleGeneration
    metadata: {annotations: {rollout.argoproj.io/workload-generation: '3'}}
    spec: {workloadRef: {name: web}}
    status: {phase: Healthy, workloadObservedGeneration: '2'}
  promoted, with no phase:
    is: ready
    status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1, currentPodHash: b, stableRS: b}
  unpromoted, with no phase:
    is: pending Progressing
    status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1, currentPodHash: b, blueGreen: {activeSelector: a}}
  unavailable, with no phase:
    is: pending Progressing
    says: 0 of 1 available
    status: {replicas: 1, updatedReplicas: 1, currentPodHash: b}
Workflow.argoproj.io:
  that retried a step: {is: ready Succeeded, status: {phase: Succeeded, nodes: {a: {phase: Failed}}}}
  running: {is: pending Running, status: {phase: Running}}
  with no phase: {is: pending NotReported, status: {progress: 0/1}}
  in error: {is: failed Error, says: no template, status: {phase: Error, message: no template}}
AnalysisRun.argoproj.io:
  inconclusive: {is: failed Inconclusive, status: {phase: Inconclusive}}
CronWorkflow.argoproj.io:
  with a failed run behind it: {is: ready, status: {phase: Active, failed: 1, succeeded: 9}}
  with a fault: {is: pending SpecError, status: {conditions: [SpecError=True]}}
AppProject.argoproj.io:
  as applied: {is: ready Exists}
ClusterAnalysisTemplate.argoproj.io:
  as applied: {is: ready Exists}
Sensor.argoproj.io:
  deployed: {is: ready, status: {conditions: [DependenciesProvided=True, Deployed=True, TriggersProvided=True]}}
  with no event bus:
    is: pending GetEventBusFailed
    status: {conditions: [DependenciesProvided=True, Deployed=False/GetEventBusFailed, TriggersProvided=True]}
AnalysisTemplate.argoproj.io: &template
  as applied: {is: ready Exists}
WorkflowTemplate.argoproj.io: *template
ClusterWorkflowTemplate.argoproj.io: *template
EventSource.argoproj.io:
  deployed: {is: ready, status: {conditions: [Deployed=True, SourcesProvided=True]}}
  not yet deployed: {is: pending, status: {conditions: [Deployed=Unknown, SourcesProvided=True]}}
EventBus.argoproj.io:
  deployed: {is: ready, status: {conditions: [Configured=True, Deployed=True/Succeeded]}}
  not yet deployed: {is: pending, status: {conditions: [Configured=Unknown, Deployed=Unknown]}}
