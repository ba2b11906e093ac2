# Most other conditions, such as LiveMigratable, say what the machine can do. observedGeneration is that of the running
# instance, so it does not catch up while the machine is stopped or needs a restart.
- apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  source: https://github.com/kubevirt/kubevirt/blob/main/pkg/virt-controller/watch/vm/vm.go
  checks:
    - paused: spec.runStrategy == 'Halted' || spec.running == false
      reason: Stopped
      message: is stopped, as its spec asks
    - paused: condition.RestartRequired.status == 'True'
      reason: RestartRequired
      message: needs a restart to take up its spec
      detail: condition.RestartRequired.message
    - pending: condition.Failure.status == 'True'
      reason: condition.Failure.reason
      message: Failure=True
      detail: condition.Failure.message
    - pending: "!(status.printableStatus in ['Running', 'Migrating'])"
      reason: status.printableStatus
      message: "'printableStatus is ' + status.printableStatus"
      detail: status.conditions.filter(c, c.type in ['PodScheduled', 'Ready'] && c.status == 'False').map(c, c.message).join('; ')
  requires: Ready

- apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  source: https://github.com/kubevirt/kubevirt/blob/main/staging/src/kubevirt.io/api/core/v1/types.go
  checks:
    - failed: status.phase == 'Failed'
      message: phase is Failed
      detail: status.reason
    - paused: condition.Paused.status == 'True'
      message: is paused
    - pending: status.phase != 'Running'
      reason: status.phase
      message: "'phase is ' + status.phase"
      detail: status.conditions.filter(c, c.type in ['PodScheduled', 'Synchronized', 'Ready'] && c.status == 'False').map(c, c.message).join('; ')
  requires: [Ready, Synchronized?]

- apiVersion: instancetype.kubevirt.io/v1beta1
  source: https://github.com/kubevirt/kubevirt/blob/main/staging/src/kubevirt.io/api/instancetype/v1beta1/types.go
  fallback: exists

# Their status is the settings in force.
- apiVersion: cdi.kubevirt.io/v1beta1
  kind: [StorageProfile, CDIConfig]
  source: https://github.com/kubevirt/containerized-data-importer/blob/main/staging/src/kubevirt.io/containerized-data-importer-api/pkg/apis/core/v1beta1/types.go
  fallback: exists
