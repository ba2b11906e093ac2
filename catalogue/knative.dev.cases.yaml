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
