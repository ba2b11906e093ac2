# autogen is a copy of the rules, which can hold any word.
- apiVersion: kyverno.io/v1
  kind: [Policy, ClusterPolicy]
  source: https://github.com/kyverno/kyverno/blob/main/api/kyverno/v1/policy_status.go
  fallback: general
  ignores: [status.autogen, status.validatingadmissionpolicy]

- apiVersion: policies.kyverno.io/v1
  source: https://github.com/kyverno/kyverno/blob/main/pkg/controllers/policystatus/vpol.go
  checks:
    - ready: status.conditionStatus.ready
      reason: Ready
      message: conditionStatus.ready is true
  current: false
  reason: NotReady
  message: conditionStatus.ready is not true
  detail: status.conditionStatus.conditions.filter(c, c.status != 'True').map(c, c.message).join('; ')

# They have no status, or none until they first run.
- apiVersion: kyverno.io/v2
  kind: ['*CleanupPolicy', PolicyException, GlobalContextEntry]
  source:
    - https://github.com/kyverno/kyverno/tree/main/pkg/controllers/cleanup
    - https://github.com/kyverno/kyverno/blob/main/pkg/globalcontext/externalapi/entry.go
  fallback: exists

- apiVersion: '*.kyverno.io/v1'
  kind: ['*DeletingPolicy', PolicyException, '*EphemeralReport']
  source: https://github.com/kyverno/kyverno/tree/main/pkg/controllers/deleting
  fallback: exists
