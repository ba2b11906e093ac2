SQLInstance.sql.cnrm.cloud.google.com:
  up to date: {is: ready, status: {observedGeneration: 2, conditions: [Ready=True/UpToDate]}}
  waiting for its network: {is: pending DependencyNotReady, status: {conditions: [Ready=False/DependencyNotReady]}}
  to be tried again: {is: pending UpdateFailed, status: {conditions: [Ready=False/UpdateFailed]}}
  with no Ready yet: {is: pending NotReported, status: {state: ACTIVE}}
ConfigConnector.core.cnrm.cloud.google.com:
  healthy: {is: ready, status: {healthy: true, observedGeneration: 2}}
  unhealthy: {is: pending, status: {healthy: false, errors: [no such Secret]}}
