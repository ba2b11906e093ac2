# An aborted job can be resumed by a command. A job can complete though some of its pods failed.
- apiVersion: '*.volcano.sh/v1alpha1'
  kind: [Job, JobFlow]
  source: https://github.com/volcano-sh/volcano/tree/master/pkg/controllers/job/state
  requires: status.state.phase
  checks:
    - failed: status.state.phase in ['Failed', 'Terminated']
      reason: status.state.phase
      message: "'phase is ' + status.state.phase"
      detail: status.state.message
  current: status.state.phase in ['Completed', 'Succeed']
  reason: status.state.phase
  message: "'phase is ' + status.state.phase"
  detail: status.state.message

# Its counts of pending and running jobs are its load.
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: Queue
  source: https://github.com/volcano-sh/volcano/blob/master/config/crd/volcano/bases/scheduling.volcano.sh_queues.yaml
  requires: status.state
  current: status.state == 'Open'
  reason: status.state
  message: "'state is ' + status.state"

# Unschedulable=True stays after the group is scheduled.
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  source: https://github.com/volcano-sh/volcano/blob/master/pkg/scheduler/framework/session.go
  checks:
    - pending: status.phase == 'Completed' && status.failed > 0
      reason: PodsFailed
      message: "'%d of its pods failed'.format([status.failed])"
    - ready: status.phase in ['Running', 'Completed']
      reason: status.phase
      message: "'phase is ' + status.phase"
  requires: status.phase
  current: false
  reason: status.phase
  message: "'phase is ' + status.phase"
  detail: condition.Unschedulable.message

- apiVersion: '*.volcano.sh/v1alpha1'
  kind: [JobTemplate, CronJob, HyperNode, Numatopology]
  source: https://github.com/volcano-sh/volcano/tree/master/config/crd
  fallback: exists
