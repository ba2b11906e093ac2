Installation.operator.tigera.io:
  installed:
    is: ready
    status:
      variant: Calico
      computed: {nonPrivileged: Disabled, calicoNetwork: {bgp: Enabled}}
      conditions:
        [
          Ready=True/AllObjectsAvailable@2,
          Degraded=False/AllObjectsAvailable@2,
          Progressing=False/AllObjectsAvailable@2,
        ]
  rolling out: {is: pending, status: {conditions: [Ready=False, Degraded=False, Progressing=True/ResourceNotReady]}}
TigeraStatus.operator.tigera.io:
  available: {is: ready, status: {conditions: [Available=True, Degraded=False, Progressing=False]}}
  degraded: {is: pending, status: {conditions: [Available=True, Degraded=True/PodFailure, Progressing=False]}}
ImageSet.operator.tigera.io:
  as applied: {is: ready Exists}
