Prometheus.monitoring.coreos.com:
  available: {is: ready, status: {conditions: [Available=True, Reconciled=True]}}
  degraded: {is: pending, status: {conditions: [Available=Degraded, Reconciled=True]}}
  only reconciled: {is: pending NotReported, status: {conditions: [Reconciled=True]}}
ServiceMonitor.monitoring.coreos.com:
  as applied: {is: ready Exists}
  accepted: {is: ready, status: {bindings: [{name: main, conditions: [Accepted=True]}]}}
  rejected:
    {
      is: pending InvalidConfiguration,
      status: {bindings: [{name: main, conditions: [Accepted=False/InvalidConfiguration]}]},
    }
  with a reason that is also one of ours: {is: pending, status: {conditions: [Ready=False/NoStatus]}}
PodMonitor.monitoring.coreos.com: &configuration
  as applied: {is: ready Exists}
Probe.monitoring.coreos.com: *configuration
PrometheusRule.monitoring.coreos.com: *configuration
ScrapeConfig.monitoring.coreos.com: *configuration
AlertmanagerConfig.monitoring.coreos.com: *configuration
