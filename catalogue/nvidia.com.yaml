# Ready is also True when there is no GPU to set up. The cause of Ready=False is in the Error condition.
- apiVersion: nvidia.com/v1
  kind: [ClusterPolicy, NVIDIADriver]
  source: https://github.com/NVIDIA/gpu-operator/blob/main/controllers/clusterpolicy_controller.go
  checks:
    - pending: condition.Error.status == 'True'
      reason: condition.Error.reason
      message: Error=True
      detail: condition.Error.message
    - advisory: condition.Ready.reason in ['NoGPUNodes', 'NFDLabelsMissing']
      reason: condition.Ready.reason
      message: has found no node with a GPU
  requires: [Ready?, status.state]
  current: status.state == 'ready'
  reason: status.state
  message: "'state is ' + status.state"
