# STABLE stays through a job's restarts, so the job's own state decides. A session cluster has no job.
# FAILED before the first deployment is tried again.
- apiVersion: flink.apache.org/v1beta1
  kind: [FlinkDeployment, FlinkSessionJob]
  source: https://github.com/apache/flink-kubernetes-operator/blob/main/flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java
  checks:
    - paused: spec.job.state == 'suspended'
      reason: Suspended
      message: suspended by spec.job.state
    - pending: status.lifecycleState in ['CREATED', 'UPGRADING', 'ROLLING_BACK', 'SUSPENDED']
      reason: status.lifecycleState
      message: "'lifecycleState is ' + status.lifecycleState"
      detail: status.error
    - failed: status.lifecycleState == 'ROLLED_BACK'
      reason: RolledBack
      message: was rolled back to its last stable spec
      detail: status.error
    - failed: >-
        status.error.contains('Manual restore required') || status.jobStatus.state == 'FAILED' &&
        string(spec.?flinkConfiguration[?'kubernetes.operator.job.restart.failed'].orValue('')) != 'true'
      reason: JobFailed
      message: the job failed
      detail: status.error
    - pending: status.error != ''
      reason: Error
      message: reports an error
      detail: status.error
    - ready: status.jobStatus.state == 'FINISHED' && has(spec.job)
      reason: Finished
      message: the job finished
    - pending: status.jobManagerDeploymentStatus != 'READY'
      reason: JobManagerNotReady
      message: "'the JobManager is ' + status.jobManagerDeploymentStatus"
    - pending: status.lifecycleState != 'STABLE'
      reason: status.lifecycleState
      message: "'lifecycleState is ' + status.lifecycleState"
      detail: "'the job is ' + status.jobStatus.state"
    - ready: status.jobManagerDeploymentStatus == 'READY' && !has(spec.job) && status.?jobStatus.?state.orValue('') in ['', 'FINISHED']
      reason: Ready
      message: the JobManager is ready
    - pending: status.jobStatus.state == 'RUNNING' && spec.flinkConfiguration['execution.runtime-mode'].lowerAscii() == 'batch'
      reason: Running
      message: the batch job has not finished
  requires: status.jobStatus.state
  current: status.jobStatus.state == 'RUNNING'
  reason: status.jobStatus.state
  message: "'the job is ' + status.jobStatus.state"
