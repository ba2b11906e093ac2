# Only FAILED and COMPLETED are final. No field says that an application is a stream, so it counts as a batch job if
# its restart policy lets it end and it has no streaming setting.
- apiVersion: sparkoperator.k8s.io/v1beta2
  kind: SparkApplication
  source: https://github.com/kubeflow/spark-operator/blob/master/pkg/util/sparkapplication.go
  checks:
    - pending: >-
        status.applicationState.state == 'RUNNING' && spec.restartPolicy.type in ['Never', 'OnFailure'] &&
        !spec.?sparkConf.orValue({}).exists(key, key.contains('.streaming.'))
      reason: Running
      message: "'has not finished; with the restart policy %s it counts as a batch job'.format([spec.restartPolicy.type])"
    - pending: >-
        status.applicationState.state == 'RUNNING' &&
        !status.?executorState.orValue({}).exists(pod, status.executorState[pod] == 'RUNNING')
      reason: NoExecutors
      message: the driver runs, and no executor does
    - advisory: status.applicationState.state == 'RUNNING' && spec.?restartPolicy.?type.orValue('') == ''
      reason: StillRunning
      message: has no restart policy, so it may be a batch job that has not finished
  requires: status.applicationState.state
  failed: status.applicationState.state == 'FAILED'
  current: status.applicationState.state in ['RUNNING', 'COMPLETED']
  reason: status.applicationState.state
  message: "'state is ' + status.applicationState.state"
  detail: status.applicationState.errorMessage

# Past runs that failed do not stop the schedule.
- apiVersion: sparkoperator.k8s.io/v1beta2
  kind: ScheduledSparkApplication
  source: https://github.com/kubeflow/spark-operator/blob/master/api/v1beta2/scheduledsparkapplication_types.go
  checks:
    - paused: spec.suspend
      reason: Suspended
      message: suspended by spec.suspend
  requires: status.scheduleState
  current: status.scheduleState == 'Scheduled'
  reason: status.scheduleState
  message: "'scheduleState is ' + status.scheduleState"
  detail: status.reason
