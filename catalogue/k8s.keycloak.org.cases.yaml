Keycloak.k8s.keycloak.org:
  running:
    {
      is: ready,
      status:
        {instances: 1, conditions: [Ready=True, HasErrors=False, RollingUpdate=False, RecreateUpdateUsed=Unknown]},
    }
  updating: {is: pending, status: {conditions: [Ready=True, HasErrors=False, RollingUpdate=True]}}
  with an error:
    {is: pending, says: crashing, status: {conditions: [Ready=True, HasErrors=True crashing, RollingUpdate=False]}}
KeycloakRealmImport.k8s.keycloak.org:
  done: {is: ready, status: {conditions: [Done=True, Started=False, HasErrors=False]}}
  importing: {is: pending, status: {conditions: [Done=False, Started=True, HasErrors=False]}}
