BareMetalHost.metal3.io:
  available:
    is: ready Available
    status:
      operationalStatus: OK
      poweredOn: false
      provisioning: {state: available}
      conditions: [Manageable=True, Provisioned=False/NotProvisioned, Ready=False/NotProvisioned, Healthy=Unknown]
  provisioned:
    is: ready Provisioned
    spec: {online: true}
    status:
      operationalStatus: OK
      poweredOn: true
      provisioning: {state: provisioned}
      conditions: [AvailableForProvisioning=False/NotAvailable, Ready=True]
  just given an image:
    is: pending NotProvisioned
    spec: {online: true, image: {url: 'http://images.example.test/os.img'}}
    status: {operationalStatus: OK, provisioning: {state: available}}
  inspecting: {is: pending Inspecting, status: {operationalStatus: OK, provisioning: {state: inspecting}}}
  with a BMC that does not answer:
    is: pending PowerManagementError
    says: timed out
    status:
      {
        operationalStatus: error,
        errorType: power management error,
        errorMessage: timed out,
        provisioning: {state: provisioned},
      }
HostFirmwareSettings.metal3.io:
  applied: {is: ready, status: {conditions: [Valid=True/Success, ChangeDetected=False/Success]}}
  to be applied: {is: pending ChangeDetected, status: {conditions: [Valid=True/Success, ChangeDetected=True/Success]}}
  invalid: {is: pending ConfigurationError, status: {conditions: [Valid=False/ConfigurationError, ChangeDetected=True]}}
HardwareData.metal3.io:
  as written: {is: ready Exists}
