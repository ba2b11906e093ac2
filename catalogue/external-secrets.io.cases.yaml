ExternalSecret.external-secrets.io:
  synced: {is: ready, status: {syncedResourceVersion: 2-ab, conditions: [Ready=True/SecretSynced]}}
  synced before its last edit:
    {is: pending StaleGeneration, status: &old {syncedResourceVersion: 1-ab, conditions: [Ready=True]}}
  synced only once, and then edited: {is: ready, spec: {refreshPolicy: CreatedOnce}, status: *old}
  never refreshed, and then edited: {is: ready, spec: {refreshInterval: 0s}, status: *old}
  that deleted its Secret: {is: pending SecretDeleted, status: {conditions: [Ready=True/SecretDeleted]}}
  with no Secret to merge into: {is: pending SecretMissing, status: {conditions: [Ready=True/SecretMissing]}}
ClusterExternalSecret.external-secrets.io:
  ready after a fault: {is: ready, status: {conditions: [NotReady=True, PartiallyReady=True, Ready=True]}}
  partly ready: {is: pending, status: {conditions: [Ready=True, PartiallyReady=True]}}
  with a failed namespace:
    is: pending NamespacesFailed
    says: 'shop: already exists'
    status: {conditions: [Ready=True], failedNamespaces: [{namespace: shop, reason: already exists}]}
SecretStore.external-secrets.io:
  valid: {is: ready, status: {conditions: [Ready=True/Valid]}}
  invalid: {is: pending InvalidProviderConfig, status: {conditions: [Ready=False/InvalidProviderConfig]}}
Password.generators.external-secrets.io:
  as applied: {is: ready Exists}
ClusterSecretStore.external-secrets.io:
  valid: {is: ready, status: {conditions: [Ready=True/Valid]}}
