# Ready stays True while the last good revision serves.
- apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  source: https://github.com/kserve/kserve/blob/master/pkg/apis/serving/v1beta1/inference_service_status.go
  checks:
    - paused: condition.Stopped.status == 'True'
      reason: Stopped
      message: is stopped
    - pending: status.modelStatus.transitionStatus in ['InProgress', 'BlockedByFailedLoad', 'InvalidSpec']
      reason: status.modelStatus.?lastFailureInfo.?reason.orValue(status.modelStatus.transitionStatus)
      message: "'transitionStatus is ' + status.modelStatus.transitionStatus"
      detail: status.modelStatus.lastFailureInfo.message
  fallback: general
  requires: [Ready, LatestDeploymentReady?]

- apiVersion: serving.kserve.io/v1alpha1
  kind: ['*ServingRuntime', ClusterStorageContainer, LLMInferenceServiceConfig, LocalModelNodeGroup]
  source: https://github.com/kserve/kserve/tree/master/pkg/apis/serving/v1alpha1
  fallback: exists
