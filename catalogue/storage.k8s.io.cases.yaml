VolumeSnapshot.snapshot.storage.k8s.io:
  usable: {is: ready, status: {readyToUse: true}}
  only bound: {is: pending NotReported, status: {boundVolumeSnapshotContentName: a}}
  in error: {is: pending, says: no driver, status: {readyToUse: false, error: {message: no driver}}}
VolumeSnapshotClass.snapshot.storage.k8s.io:
  as applied: {is: ready Exists}
VolumeAttachment.storage.k8s.io:
  attached: {is: ready, status: {attached: true}}
  refused: {is: pending, says: no such volume, status: {attached: false, attachError: {message: no such volume}}}
