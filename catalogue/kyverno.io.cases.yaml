ClusterPolicy.kyverno.io:
  ready:
    is: ready
    status:
      conditions: [Ready=True/Succeeded]
      autogen: {rules: [{name: pods, validate: {pattern: {status: {phase: Failed}}}}]}
      validatingadmissionpolicy: {generated: false, message: ''}
  not ready: {is: pending, status: {conditions: [Ready=False/Failed]}}
ValidatingPolicy.policies.kyverno.io:
  ready: {is: ready, status: {generated: false, conditionStatus: {ready: true}}}
  without rights:
    is: pending NotReady
    says: missing permissions
    status:
      {
        conditionStatus:
          {ready: false, conditions: [WebhookConfigured=True, RBACPermissionsGranted=False missing permissions]},
      }
ClusterCleanupPolicy.kyverno.io:
  not yet due: {is: ready Exists}
  run: {is: ready Exists, status: {lastExecutionTime: '2025-12-31T00:00:00Z'}}
PolicyException.policies.kyverno.io:
  as applied: {is: ready Exists}
