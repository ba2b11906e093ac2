TargetGroupBinding.elbv2.k8s.aws:
  reconciled: {is: ready Reconciled, status: {observedGeneration: 2}}
  just edited: {is: pending StaleGeneration, status: {observedGeneration: 1}}
  just made: {is: pending NoStatus}
  with a fault: {is: pending FailedCleanup, status: {observedGeneration: 2, conditions: [Ready=False/FailedCleanup]}}
IngressClassParams.elbv2.k8s.aws:
  as applied: {is: ready Exists}
LoadBalancerConfiguration.gateway.k8s.aws:
  as applied: {is: ready Exists}
ListenerRuleConfiguration.gateway.k8s.aws:
  refused: {is: pending, says: no Secret, status: {accepted: false, message: no Secret}}
