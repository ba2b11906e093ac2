OpenTelemetryCollector.opentelemetry.io:
  running: {is: ready, spec: {replicas: 2}, status: {scale: {replicas: 2, statusReplicas: 2/2}}}
  a sidecar: {is: ready Sidecar, spec: {mode: sidecar}, status: {version: 0.120.0, scale: {}}}
  on no node:
    {is: ready, advisory: ScaledToZero, spec: {mode: daemonset, replicas: 1}, status: {scale: {statusReplicas: 0/0}}}
  just applied:
    {is: pending ReplicasNotReady, status: {scale: {statusReplicas: 0/0}, conditions: [Ready=True/Reconciled]}}
  crashing: {is: pending, says: 1/2 pods, status: {scale: {statusReplicas: 1/2}, conditions: [Ready=True/Reconciled]}}
TargetAllocator.opentelemetry.io:
  applied: {is: ready, advisory: WeakEvidence, status: {version: 0.120.0}}
  just made: {is: pending NoStatus}
Instrumentation.opentelemetry.io:
  as applied: {is: ready Exists}
