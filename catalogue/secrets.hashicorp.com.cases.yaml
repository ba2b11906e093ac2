VaultStaticSecret.secrets.hashicorp.com:
  synced by an older version: {is: ready Synced, status: {lastGeneration: 2, secretMAC: c2ln}}
  synced: {is: ready Synced, status: {lastGeneration: 2, conditions: [SecretSynced=True, Healthy=True, Ready=True]}}
  after an outage: {is: ready, status: {lastGeneration: 2, conditions: [SecretSynced=False, Healthy=True, Ready=True]}}
  just edited: {is: pending StaleGeneration, status: {lastGeneration: 1, secretMAC: c2ln}}
  denied:
    is: pending SyncFailed
    says: permission denied
    status: {lastGeneration: 2, conditions: [SecretSynced=False/Synced permission denied, Healthy=False, Ready=False]}
VaultPKISecret.secrets.hashicorp.com:
  issued: {is: ready, status: {lastGeneration: 2, valid: true, error: ''}}
  not renewed: {is: pending K8sClientError, status: {lastGeneration: 2, valid: true, error: K8sClientError}}
VaultAuth.secrets.hashicorp.com:
  valid: {is: ready, status: {valid: true, error: '', specHash: ab12}}
  invalid: {is: pending, says: not found, status: {valid: false, error: connection not found}}
VaultConnection.secrets.hashicorp.com:
  unreachable: {is: pending, status: {valid: false}}
VaultAuthGlobal.secrets.hashicorp.com:
  as applied: {is: ready Exists}
