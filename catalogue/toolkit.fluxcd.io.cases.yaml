Kustomization.kustomize.toolkit.fluxcd.io:
  applied: {is: ready, status: {conditions: [Ready=True/ReconciliationSucceeded]}}
  suspended: {is: pending Suspended, spec: {suspend: true}, status: {conditions: [Ready=True]}}
  only healthy: {is: pending NotReported, status: {conditions: [Healthy=True]}}
HelmRelease.helm.toolkit.fluxcd.io:
  out of retries:
    is: failed RetriesExceeded
    status: {conditions: [Stalled=True/RetriesExceeded, Ready=False/InstallFailed]}
HelmRepository.source.toolkit.fluxcd.io:
  fetched: {is: ready, status: {conditions: [Ready=True/Succeeded, ArtifactInStorage=True/Succeeded]}}
  not yet fetched: {is: pending, status: {observedGeneration: -1}}
  of type oci: {is: ready Exists, spec: {type: oci}, status: {}}
  of type oci, under an old controller:
    is: pending AuthenticationFailed
    spec: {type: oci}
    status: {conditions: [Ready=False/AuthenticationFailed]}
Alert.notification.toolkit.fluxcd.io:
  as applied: {is: ready Exists}
GitRepository.source.toolkit.fluxcd.io: &reconciled
  ready: {is: ready, status: {conditions: [Ready=True]}}
  not ready: {is: pending, status: {conditions: [Ready=False/Failed]}}
  with no status: {is: pending NoStatus}
OCIRepository.source.toolkit.fluxcd.io: *reconciled
Bucket.source.toolkit.fluxcd.io: *reconciled
HelmChart.source.toolkit.fluxcd.io: *reconciled
ImageRepository.image.toolkit.fluxcd.io: *reconciled
ImagePolicy.image.toolkit.fluxcd.io: *reconciled
ImageUpdateAutomation.image.toolkit.fluxcd.io: *reconciled
Receiver.notification.toolkit.fluxcd.io: *reconciled
