BackendTrafficPolicy.gateway.envoyproxy.io:
  overridden on one route:
    {is: ready, status: {ancestors: [{conditions: [Accepted=True/Accepted@2, Overridden=True/Overridden@2]}]}}
  just edited: {is: pending StaleGeneration, status: {ancestors: [{conditions: [Accepted=True/Accepted@1]}]}}
  with no target: {is: pending NoStatus, status: {ancestors: []}}
EnvoyPatchPolicy.gateway.envoyproxy.io:
  not programmed:
    {
      is: pending ResourceNotFound,
      status: {ancestors: [{conditions: [Accepted=True, Programmed=False/ResourceNotFound]}]},
    }
Backend.gateway.envoyproxy.io:
  mended: {is: ready, status: {conditions: [Invalid=False/Accepted@1, Accepted=True/Accepted@2]}}
  broken by an edit:
    is: pending Invalid
    says: bad hostname
    status: {conditions: [Accepted=True/Accepted@1, Invalid=False/Accepted@2 bad hostname]}
EnvoyProxy.gateway.envoyproxy.io:
  as applied: {is: ready Exists}
  refused: {is: pending, status: {ancestors: [{conditions: [Accepted=False/InvalidParameters]}]}}
