MachineHealthCheck.cluster.x-k8s.io:
  on healthy Machines:
    {is: ready, status: {expectedMachines: 2, currentHealthy: 2, conditions: [RemediationAllowed=True]}}
  on a sick Machine:
    is: pending
    says: 1 of 2 machines
    status: {expectedMachines: 2, currentHealthy: 1, conditions: [RemediationAllowed=True]}
AWSMachineTemplate.infrastructure.cluster.x-k8s.io:
  as applied: {is: ready Exists}
ClusterResourceSet.addons.cluster.x-k8s.io:
  applied: {is: ready, status: {conditions: [ResourcesApplied=True]}}
  not applied: {is: pending ApplyFailed, status: {conditions: [ResourcesApplied=False/ApplyFailed]}}
