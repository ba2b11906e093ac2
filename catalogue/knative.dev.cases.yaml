Service.serving.knative.dev:
  ready: {is: ready, status: {conditions: [ConfigurationsReady=True, Ready=True, RoutesReady=True]}}
  with no Ready yet: {is: pending NotReported, status: {conditions: [RoutesReady=True]}}
  with a failed revision:
    {is: pending RevisionFailed, status: {conditions: [Ready=False/RevisionFailed, RoutesReady=True]}}
Revision.serving.knative.dev:
  scaled to zero: {is: ready, status: {actualReplicas: 0, conditions: [Active=False/TimedOut, Ready=True]}}
Ingress.networking.internal.knative.dev:
  with no status: {is: pending NoStatus}
Image.caching.internal.knative.dev:
  as applied: {is: ready Exists}
Configuration.serving.knative.dev: &reconciled
  ready: {is: ready, status: {conditions: [Ready=True]}}
  not ready: {is: pending, status: {conditions: [Ready=Unknown]}}
  with no status: {is: pending NoStatus}
Route.serving.knative.dev: *reconciled
DomainMapping.serving.knative.dev: *reconciled
Broker.eventing.knative.dev: *reconciled
Trigger.eventing.knative.dev: *reconciled
ClusterDomainClaim.networking.internal.knative.dev:
  as applied: {is: ready Exists}
