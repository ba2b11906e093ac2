VirtualService.networking.istio.io:
  as applied: {is: ready Exists}
  with an error:
    is: pending Error
    says: IST0101 ReferencedResourceNotFound
    status: {validationMessages: [{level: ERROR, type: {code: IST0101, name: ReferencedResourceNotFound}}]}
  with a warning:
    is: ready
    advisory: Warning
    says: IST0130
    status: {validationMessages: [{level: WARNING, type: {code: IST0130}}]}
ServiceEntry.networking.istio.io:
  with an address: {is: ready, status: {addresses: [{host: db.example.test, value: 240.240.0.1}]}}
WorkloadEntry.networking.istio.io:
  failing its probe: {is: pending, status: {conditions: [Healthy=False]}}
IstioOperator.install.istio.io:
  healthy: {is: ready, status: {status: HEALTHY}}
  with no status: {is: pending NoStatus}
DestinationRule.networking.istio.io: &configuration
  as applied: {is: ready Exists}
EnvoyFilter.networking.istio.io: *configuration
Gateway.networking.istio.io: *configuration
Sidecar.networking.istio.io: *configuration
AuthorizationPolicy.security.istio.io: *configuration
PeerAuthentication.security.istio.io: *configuration
RequestAuthentication.security.istio.io: *configuration
Telemetry.telemetry.istio.io: *configuration
WasmPlugin.extensions.istio.io: *configuration
