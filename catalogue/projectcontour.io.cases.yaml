HTTPProxy.projectcontour.io:
  valid: {is: ready, status: {currentStatus: valid, description: Valid HTTPProxy, conditions: [Valid=True/Valid@2]}}
  just made: {is: pending, status: {currentStatus: NotReconciled, description: Waiting for controller}}
  just edited: {is: pending StaleGeneration, status: {currentStatus: valid, conditions: [Valid=True/Valid@1]}}
  with no Service:
    is: pending ServiceUnresolvedReference
    says: service web not found
    status:
      currentStatus: invalid
      conditions:
        - {type: Valid, status: 'False', errors: [{reason: ServiceUnresolvedReference, message: service web not found}]}
TLSCertificateDelegation.projectcontour.io:
  as applied: {is: ready Exists}
