VerticalPodAutoscaler.autoscaling.k8s.io:
  recommending: {is: ready, status: {conditions: [RecommendationProvided=True, LowConfidence=False]}}
  just made: {is: pending, status: {conditions: [RecommendationProvided=False]}}
  whose pods are gone:
    {is: pending NoPodsMatched, status: {conditions: [NoPodsMatched=True, RecommendationProvided=True]}}
  with no target:
    {is: pending ConfigUnsupported, status: {conditions: [ConfigUnsupported=True, RecommendationProvided=True]}}
VerticalPodAutoscalerCheckpoint.autoscaling.k8s.io:
  as written: {is: ready Exists, status: {totalSamplesCount: 12, version: v3}}
