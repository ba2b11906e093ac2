# A host rests as available or as provisioned, and either makes the other's conditions False.
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  source: https://github.com/metal3-io/baremetal-operator/blob/main/internal/controller/metal3.io/baremetalhost_controller.go
  checks:
    - paused: "'baremetalhost.metal3.io/paused' in metadata.annotations"
      message: paused by the annotation baremetalhost.metal3.io/paused
    - pending: "!(status.operationalStatus in ['', 'OK'])"
      reason: status.?errorType.orValue(status.operationalStatus)
      message: "'operationalStatus is ' + status.operationalStatus"
      detail: status.errorMessage
    - pending: condition.Manageable.reason == 'PowerFailure'
      reason: PowerFailure
      message: its power cannot be managed
    - pending: condition.Healthy.status == 'False'
      reason: condition.Healthy.reason
      message: its BMC reports a hardware fault
    - pending: >-
        status.provisioning.state in ['available', 'ready'] && spec.online &&
        (spec.image.url != '' || spec.customDeploy.method != '')
      reason: NotProvisioned
      message: has an image, and is not yet provisioned
    - pending: status.provisioning.state.endsWith('provisioned') && spec.online && !status.poweredOn
      reason: PoweredOff
      message: is not yet powered on
  requires: status.provisioning.state
  current: status.provisioning.state in ['available', 'ready', 'provisioned', 'externally provisioned']
  reason: status.provisioning.state
  message: "'provisioning.state is ' + status.provisioning.state"

- apiVersion: metal3.io/v1alpha1
  kind: [HostFirmwareSettings, HostFirmwareComponents]
  source: https://github.com/metal3-io/baremetal-operator/blob/main/apis/metal3.io/v1alpha1/hostfirmwaresettings_types.go
  checks:
    - pending: condition.ChangeDetected.status == 'True' && condition.Valid.status == 'True'
      reason: ChangeDetected
      message: the host does not yet have the firmware in the spec
  requires: Valid

- apiVersion: metal3.io/v1alpha1
  kind: [FirmwareSchema, HardwareData, HostUpdatePolicy, HostDeployPolicy, HostNetworkAttachment]
  source: https://github.com/metal3-io/baremetal-operator/tree/main/config/base/crds/bases
  fallback: exists
