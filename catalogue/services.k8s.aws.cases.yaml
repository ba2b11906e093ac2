DBInstance.rds.services.k8s.aws:
  available:
    {
      is: ready,
      status: {dbInstanceStatus: available, activityStreamStatus: stopped, conditions: [ACK.ResourceSynced=True]},
    }
  stopped: {is: pending Stopped, status: {dbInstanceStatus: stopped, conditions: [ACK.ResourceSynced=True]}}
Bucket.s3.services.k8s.aws:
  synced: {is: ready, status: {conditions: [ACK.ResourceSynced=True]}}
  with only its references resolved: {is: pending NotReported, status: {conditions: [ACK.ReferencesResolved=True]}}
  denied:
    {
      is: pending,
      says: AccessDenied,
      status: {conditions: [ACK.Recoverable=True AccessDenied, ACK.ResourceSynced=Unknown]},
    }
  invalid: {is: failed, says: InvalidBucketName, status: {conditions: [ACK.Terminal=True InvalidBucketName]}}
IAMRoleSelector.services.k8s.aws:
  as applied: {is: ready Exists}
