postgresql.acid.zalan.do:
  running: {is: ready Running, status: {PostgresClusterStatus: Running}}
  out of sync: {is: pending SyncFailed, status: {PostgresClusterStatus: SyncFailed}}
  invalid: {is: failed Invalid, status: {PostgresClusterStatus: Invalid}}
OperatorConfiguration.acid.zalan.do:
  as applied: {is: ready Exists}
