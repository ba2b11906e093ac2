# They declare a status that is never written.
- apiVersion: tekton.dev/v1
  kind: [Pipeline, Task, ClusterTask, StepAction, VerificationPolicy]
  source: https://github.com/tektoncd/pipeline/tree/main/config/300-crds
  fallback: exists

# The status also holds earlier attempts, and steps that were allowed to fail.
- apiVersion: tekton.dev/v1
  kind: '*Run'
  source: https://github.com/tektoncd/pipeline/blob/main/pkg/apis/pipeline/v1/taskrun_types.go
  checks:
    - failed: condition.Succeeded.status == 'False'
      reason: condition.Succeeded.reason
      message: Succeeded=False
      detail: condition.Succeeded.message
  requires: Succeeded

- apiVersion: triggers.tekton.dev/v1beta1
  kind: [Trigger, TriggerTemplate, '*TriggerBinding', '*Interceptor']
  source: https://github.com/tektoncd/triggers/tree/main/config
  fallback: exists
