# A volume that no pod uses is detached, and then its robustness is unknown.
- apiVersion: longhorn.io/v1beta2
  kind: Volume
  source: https://github.com/longhorn/longhorn-manager/blob/master/controller/volume_controller.go
  checks:
    - pending: condition.Scheduled.status == 'False'
      reason: condition.Scheduled.reason
      message: a replica cannot be scheduled
      detail: condition.Scheduled.message
    - pending: status.restoreRequired && !status.?isStandby.orValue(false)
      reason: Restoring
      message: is not yet restored from its backup
      detail: condition.Restore.message
    - pending: "!(status.cloneStatus.state in ['', 'completed'])"
      reason: Cloning
      message: "'cloneStatus.state is ' + status.cloneStatus.state"
    - pending: condition.WaitForBackingImage.status == 'True'
      reason: WaitForBackingImage
      message: waits for its backing image
    - pending: "!(status.state in ['attached', 'detached'])"
      reason: status.state
      message: "'state is ' + status.state"
    - ready: status.state == 'detached' && status.robustness == 'unknown' && spec.?nodeID.orValue('') == ''
      reason: Detached
      message: is detached, and no node asks for it
    - advisory: condition.TooManySnapshots.status == 'True'
      reason: TooManySnapshots
      message: has too many snapshots
  requires: [status.state, status.robustness]
  current: status.robustness == 'healthy'
  reason: status.robustness
  message: "'is %s, and its robustness is %s'.format([status.state, status.robustness])"

# The other conditions are about features that may not be in use.
- apiVersion: longhorn.io/v1beta2
  kind: Node
  source: https://github.com/longhorn/longhorn-manager/blob/master/k8s/pkg/apis/longhorn/v1beta2/node.go
  checks:
    - pending: status.diskStatus.exists(disk, status.diskStatus[disk].conditions.exists(c, c.type == 'Ready' && c.status != 'True'))
      reason: DiskNotReady
      message: a disk is not ready
      detail: >-
        status.diskStatus.filter(disk, status.diskStatus[disk].conditions.exists(c, c.type == 'Ready' && c.status != 'True')).join(', ')
    - advisory: status.conditions.exists(c, c.status == 'False')
      reason: ConditionNotMet
      message: status.conditions.filter(c, c.status == 'False').map(c, c.type + '=False').join(', ')
  requires: [Ready, MountPropagation?]

# The default target exists with no URL until backups are set up.
- apiVersion: longhorn.io/v1beta2
  kind: BackupTarget
  source: https://github.com/longhorn/longhorn-manager/blob/master/controller/backup_target_controller.go
  checks:
    - ready: spec.backupTargetURL == ''
      reason: NotConfigured
      message: has no URL
    - advisory: spec.backupTargetURL == ''
      reason: NotConfigured
      message: has no URL, so no backup can be made
    - ready: status.available
      reason: Available
      message: is available
  current: false
  reason: Unavailable
  message: is not available
  detail: condition.Unavailable.message

# They are stopped while their volume is detached.
- apiVersion: longhorn.io/v1beta2
  kind: [Engine, Replica]
  source: https://github.com/longhorn/longhorn-manager/blob/master/k8s/crds.yaml
  checks:
    - pending: spec.failedAt != ''
      reason: ReplicaFailed
      message: "'failed at ' + spec.failedAt"
  requires: [spec.desireState, status.currentState]
  current: status.currentState == spec.desireState
  reason: status.currentState
  message: "'is %s, and should be %s'.format([status.currentState, spec.desireState])"

- apiVersion: longhorn.io/v1beta2
  kind: [RecurringJob, Setting, BackupVolume, VolumeAttachment]
  source: https://github.com/longhorn/longhorn-manager/blob/master/k8s/crds.yaml
  fallback: exists
