GlobalNetworkPolicy.crd.projectcalico.org:
  as applied: {is: ready Exists}
IPPool.projectcalico.org:
  as applied: {is: ready Exists}
  allocatable: {is: ready, status: {conditions: [Allocatable=True/OK]}}
  overlapping: {is: pending CIDROverlap, status: {conditions: [Allocatable=False/CIDROverlap]}}
KubeControllersConfiguration.crd.projectcalico.org:
  in force:
    {is: ready Exists, status: {environmentVars: {DATASTORE_TYPE: kubernetes}, runningConfig: {healthChecks: Enabled}}}
IPPool.crd.projectcalico.org:
  disabled: {is: ready, advisory: PoolDisabled, status: {conditions: [Allocatable=False/PoolDisabled]}}
  overlapping: {is: pending CIDROverlap, status: {conditions: [Allocatable=False/CIDROverlap]}}
