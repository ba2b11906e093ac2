CephCluster.ceph.rook.io:
  healthy: {is: ready, status: {phase: Ready, state: Created, ceph: {health: HEALTH_OK, previousHealth: HEALTH_ERR}}}
  external: {is: ready, status: {phase: Connected, state: Connected, ceph: {health: HEALTH_OK}}}
  with an OSD down:
    is: pending HealthWarn
    says: 1 osds down
    status: {phase: Ready, ceph: {health: HEALTH_WARN, details: {OSD_DOWN: {message: 1 osds down}}}}
  being configured:
    {is: pending Progressing, status: {phase: Progressing, ceph: {health: HEALTH_OK}, conditions: [Ready=True]}}
  not yet checked: {is: pending NotReported, status: {phase: Ready, state: Created}}
CephBlockPool.ceph.rook.io:
  ready: {is: ready, status: {phase: Ready, observedGeneration: 2, info: {failureDomain: host, type: Replicated}}}
  failing: {is: pending Failure, status: {phase: Failure}}
CephCOSIDriver.ceph.rook.io:
  as applied: {is: ready Exists}
