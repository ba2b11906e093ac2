# Active=False is an idle scaler. Fallback=True is one that cannot read its metric.
- apiVersion: keda.sh/v1alpha1
  kind: [ScaledObject, ScaledJob]
  source: https://github.com/kedacore/keda/blob/main/apis/keda/v1alpha1/condition_types.go
  checks:
    - pending: condition.Fallback.status == 'True'
      reason: Fallback
      message: condition.Fallback.?message.orValue('a trigger is failing')
  fallback: general
  ignores: Active
  requires: Ready

- apiVersion: keda.sh/v1alpha1
  kind: '*TriggerAuthentication'
  source: https://github.com/kedacore/keda/blob/main/apis/keda/v1alpha1/triggerauthentication_types.go
  fallback: exists

- apiVersion: eventing.keda.sh/v1alpha1
  source: https://github.com/kedacore/keda/blob/main/apis/eventing/v1alpha1/cloudeventsource_types.go
  requires: Active
