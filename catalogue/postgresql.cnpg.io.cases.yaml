Cluster.postgresql.cnpg.io:
  healthy:
    is: ready
    spec: &two {instances: 2}
    status: {phase: &healthy Cluster in healthy state, readyInstances: 2, conditions: [Ready=True]}
  whose archiving fails:
    is: ready
    advisory: ContinuousArchivingFailing
    status: {phase: *healthy, conditions: [Ready=True, ContinuousArchiving=False/ContinuousArchivingFailing]}
  with no ready instance:
    is: pending ReplicasNotReady
    says: 0 of 2
    spec: *two
    status: {phase: *healthy, instances: 2, conditions: [Ready=True]}
  in a switchover: {is: pending SwitchoverInProgress, status: {phase: Switchover in progress, conditions: [Ready=True]}}
  whose primary is moving: {is: pending Switchover, status: {phase: *healthy, currentPrimary: a, targetPrimary: b}}
  hibernated:
    is: pending Hibernated
    status: {phase: *healthy, conditions: [Ready=True, cnpg.io/hibernation=True/Hibernated]}
Pooler.postgresql.cnpg.io:
  whole: {is: ready Scaled, spec: *two, status: {instances: 2}}
  short of an instance: {is: pending, says: 1 of 2, spec: *two, status: {instances: 1}}
  without its cluster:
    {is: pending Inactive, says: no cluster, status: {instances: 1, phase: inactive, phaseReason: no cluster}}
Database.postgresql.cnpg.io:
  applied: {is: ready Applied, status: {applied: true}}
  refused: {is: pending NotApplied, says: no such role, status: {applied: false, message: no such role}}
Backup.postgresql.cnpg.io:
  completed: {is: ready, status: {phase: completed}}
  started: {is: pending, status: {phase: started}}
  failed: {is: failed, says: no bucket, status: {phase: failed, error: no bucket}}
ScheduledBackup.postgresql.cnpg.io:
  not yet due: {is: ready, status: {lastCheckTime: '2025-12-31T00:00:00Z'}}
ImageCatalog.postgresql.cnpg.io:
  as applied: {is: ready Exists}
