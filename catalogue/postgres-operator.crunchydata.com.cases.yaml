PostgresCluster.postgres-operator.crunchydata.com:
  running, after a scheduled backup that failed:
    is: ready
    spec: &two {instances: [{name: a, replicas: 2}]}
    status:
      instances: &ready [{name: a, replicas: 2, readyReplicas: 2, updatedReplicas: 2}]
      pgbackrest: {scheduledBackups: [{failed: 1}]}
      proxy: {pgBouncer: {}}
      conditions: [PGBackRestRepoHostReady=True, PGBackRestReplicaRepoReady=True, PGBackRestReplicaCreate=True]
  with no instance ready:
    is: pending InstancesNotReady
    says: 0 of 2
    spec: *two
    status: {instances: [{name: a, replicas: 2, updatedReplicas: 2}], conditions: [PGBackRestRepoHostReady=True]}
  with no pod yet: {is: pending InstancesNotReady, spec: *two, status: {instances: [{name: a}]}}
  with no repository:
    {
      is: pending StanzaNotCreated,
      status: &unprepared {instances: *ready, conditions: [PGBackRestReplicaRepoReady=False/StanzaNotCreated]},
    }
  a standby: {is: ready, spec: {standby: {enabled: true}}, status: *unprepared}
  shut down: {is: pending Paused, says: spec.shutdown, spec: {shutdown: true}}
PGAdmin.postgres-operator.crunchydata.com:
  started: {is: ready, status: {observedGeneration: 2, majorVersion: 9}}
  starting: {is: pending, status: {observedGeneration: 2}}
PGUpgrade.postgres-operator.crunchydata.com:
  done: {is: ready, status: {conditions: [Progressing=False/PGUpgradeCompleted, Succeeded=True]}}
  waiting: {is: pending PGClusterNotShutdown, status: {conditions: [Progressing=False/PGClusterNotShutdown]}}
  failed: {is: failed PGUpgradeFailed, status: {conditions: [Succeeded=False/PGUpgradeFailed]}}
