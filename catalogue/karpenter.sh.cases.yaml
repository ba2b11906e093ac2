NodeClaim.karpenter.sh:
  ready: {is: ready, status: {conditions: [Launched=True, Registered=True, Initialized=True, Ready=True]}}
  drifted: {is: ready, advisory: Drifted, status: {conditions: [Ready=True, Drifted=True]}}
  not launched:
    is: pending LaunchFailed
    says: no capacity
    status: {conditions: [Launched=Unknown/LaunchFailed no capacity, Ready=Unknown/ReconcilingDependents]}
NodePool.karpenter.sh:
  with no node yet:
    {is: ready, status: {conditions: [Ready=True, NodeRegistrationHealthy=Unknown/AwaitingReconciliation]}}
  whose nodes do not register:
    {is: pending, status: {conditions: [Ready=True, NodeRegistrationHealthy=False/RegistrationFailed]}}
  only validated: {is: pending NotReported, status: {conditions: [ValidationSucceeded=True]}}
