InferenceService.serving.kserve.io:
  serving:
    is: ready
    status:
      conditions: [IngressReady=True, PredictorReady=True, Ready=True, Stopped=False]
      modelStatus: {transitionStatus: UpToDate, copies: {failedCopies: 0}, states: {activeModelState: Loaded}}
  loading a new model: {is: pending, status: {conditions: [Ready=True], modelStatus: {transitionStatus: InProgress}}}
  whose new model does not load:
    is: pending ModelLoadFailed
    says: no such bucket
    status:
      conditions: [Ready=True]
      modelStatus:
        {transitionStatus: BlockedByFailedLoad, lastFailureInfo: {reason: ModelLoadFailed, message: no such bucket}}
ClusterServingRuntime.serving.kserve.io:
  as applied: {is: ready Exists}
