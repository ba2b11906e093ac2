# Available is Degraded while only some of the pods are ready.
- apiVersion: monitoring.coreos.com/v1
  kind: [Prometheus, PrometheusAgent, Alertmanager, ThanosRuler]
  source: https://github.com/prometheus-operator/prometheus-operator/blob/main/pkg/apis/monitoring/v1/types.go
  fallback: general
  requires: Available

# Monitors, rules and the like get a status only behind a feature gate.
- apiVersion: monitoring.coreos.com/v1
  source: https://github.com/prometheus-operator/prometheus-operator/blob/main/pkg/apis/monitoring/v1/types.go
  fallback: exists
