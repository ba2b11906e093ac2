GatewayClass.gateway.networking.k8s.io:
  accepted: {is: ready, status: {conditions: [Accepted=True/Accepted]}}
  with no controller: {is: pending Pending, status: {conditions: [Accepted=Unknown/Pending Waiting for controller]}}
BackendTLSPolicy.gateway.networking.k8s.io:
  accepted:
    is: ready
    status: {ancestors: [&accepted {controllerName: example.test/edge, conditions: [Accepted=True, ResolvedRefs=True]}]}
  refused by one of two controllers:
    is: pending TargetNotFound
    says: example.test/mesh
    status: {ancestors: [*accepted, {controllerName: example.test/mesh, conditions: [Accepted=False/TargetNotFound]}]}
  unanswered by one of two controllers:
    is: pending NotReported
    says: example.test/mesh
    status: {ancestors: [*accepted, {controllerName: example.test/mesh}]}
ReferenceGrant.gateway.networking.k8s.io:
  as applied: {is: ready Exists}
