# The phase is that of the operator's work, and stays Ready whatever Ceph's health.
- apiVersion: ceph.rook.io/v1
  kind: CephCluster
  source: https://github.com/rook/rook/blob/master/pkg/operator/ceph/cluster/cephstatus.go
  checks:
    - pending: "!(status.phase in ['Ready', 'Connected'])"
      reason: status.phase
      message: "'phase is ' + status.phase"
      detail: status.message
    - pending: status.state == 'Error'
      reason: Error
      message: state is Error
      detail: status.message
  requires: [status.phase, status.ceph.health]
  current: status.ceph.health == 'HEALTH_OK'
  reason: status.ceph.health
  message: "'health is ' + status.ceph.health"
  detail: status.ceph.details.map(name, status.ceph.details[name].message).join('; ')

- apiVersion: ceph.rook.io/v1
  source: https://github.com/rook/rook/blob/master/pkg/apis/ceph.rook.io/v1/types.go
  fallback: general
  requires: status.phase

- apiVersion: ceph.rook.io/v1
  kind: CephCOSIDriver
  source: https://github.com/rook/rook/blob/master/deploy/examples/crds.yaml
  fallback: exists
