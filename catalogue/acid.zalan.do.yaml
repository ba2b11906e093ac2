# For the kind postgresql. The periodic sync tries again after each failure, but not with a manifest that is Invalid.
- apiVersion: acid.zalan.do/v1
  source: https://github.com/zalando/postgres-operator/blob/master/pkg/apis/acid.zalan.do/v1/const.go
  requires: status.PostgresClusterStatus
  failed: status.PostgresClusterStatus == 'Invalid'
  current: status.PostgresClusterStatus == 'Running'
  reason: status.PostgresClusterStatus
  message: "'PostgresClusterStatus is ' + status.PostgresClusterStatus"

# They declare a status that is never written.
- apiVersion: acid.zalan.do/v1
  kind: [OperatorConfiguration, PostgresTeam]
  source: https://github.com/zalando/postgres-operator/tree/master/charts/postgres-operator/crds
  fallback: exists
