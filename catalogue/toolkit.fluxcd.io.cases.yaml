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
