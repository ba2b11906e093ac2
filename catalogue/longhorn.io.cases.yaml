Volume.longhorn.io:
  attached:
    is: ready Healthy
    status:
      {state: attached, robustness: healthy, cloneStatus: {state: ''}, conditions: [Scheduled=True, Restore=False]}
  not in use: {is: ready Detached, spec: {nodeID: ''}, status: {state: detached, robustness: unknown}}
  asked for by a node: {is: pending, spec: {nodeID: a}, status: {state: detached, robustness: unknown}}
  degraded: {is: pending Degraded, status: {state: attached, robustness: degraded}}
  faulted: {is: pending Faulted, status: {state: detached, robustness: faulted}}
  with no room:
    is: pending ReplicaSchedulingFailure
    status: {state: detached, robustness: unknown, conditions: [Scheduled=False/ReplicaSchedulingFailure]}
Node.longhorn.io:
  with multipathd running:
    is: ready
    advisory: ConditionNotMet
    says: Multipathd=False
    status:
      {conditions: [Ready=True, Multipathd=False/MultipathdIsRunning], diskStatus: {a: {conditions: [Ready=True]}}}
  with a lost disk:
    {is: pending DiskNotReady, status: {conditions: [Ready=True], diskStatus: {a: {conditions: [Ready=False]}}}}
BackupTarget.longhorn.io:
  available:
    {is: ready, spec: {backupTargetURL: 's3://backups@eu/'}, status: {available: true, conditions: [Unavailable=False]}}
  not set up: {is: ready, advisory: NotConfigured, spec: {backupTargetURL: ''}, status: {available: false}}
  denied: {is: pending Unavailable, says: denied, status: {available: false, conditions: [Unavailable=True denied]}}
Replica.longhorn.io:
  at rest: {is: ready Stopped, spec: {desireState: stopped, failedAt: ''}, status: {currentState: stopped}}
  failed:
    {
      is: pending ReplicaFailed,
      spec: {desireState: stopped, failedAt: '2025-12-31T00:00:00Z'},
      status: {currentState: stopped},
    }
RecurringJob.longhorn.io:
  scheduled: {is: ready Exists, status: {executionCount: 3, ownerID: a}}
EngineImage.longhorn.io:
  deployed: {is: ready, status: {state: deployed, incompatible: false, conditions: [ready=True]}}
  deploying: {is: pending, status: {state: deploying, conditions: [ready=False/daemonSet]}}
Backup.longhorn.io:
  completed: {is: ready, status: {state: Completed, progress: 100, error: ''}}
  in error: {is: pending, status: {state: Error, error: no space}}
BackingImage.longhorn.io:
  on its disks: {is: ready, status: {diskFileStatusMap: {a: {state: ready, progress: 100}}, v2FirstCopyStatus: ''}}
  not downloaded: {is: pending, status: {diskFileStatusMap: {a: {state: failed}}}}
