- apiVersion: '*.storage.k8s.io/v1'
  kind: [VolumeSnapshot, VolumeSnapshotContent, VolumeGroupSnapshot, VolumeGroupSnapshotContent]
  source: https://github.com/kubernetes-csi/external-snapshotter/blob/master/client/apis/volumesnapshot/v1/types.go
  fallback: general
  requires: status.readyToUse

- apiVersion: '*.storage.k8s.io/v1'
  kind: '*SnapshotClass'
  source: https://github.com/kubernetes-csi/external-snapshotter/tree/master/client/config/crd
  fallback: exists

- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  source: https://github.com/kubernetes/api/blob/master/storage/v1/types.go
  fallback: general
  requires: status.attached
