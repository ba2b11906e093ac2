# yaml-language-server: $schema=../schemas/rules.schema.json
#
# kubectl readiness wait databases --all --rules examples/rules.yaml

# An operator that reports a phase.
- apiVersion: db.example.com/v1
  kind: Database
  inProgress: status.phase in ['Provisioning', 'Restoring']
  failed: status.phase == 'Error'
  current: status.phase == 'Online' && status.?readyReplicas.orValue(0) >= spec.replicas
  message: "'the database is ' + status.phase"

# An operator that reports conditions. `exists` is false until the condition appears; `filter(...).all(...)` is true.
- apiVersion: queue.example.com/v1
  kind: Topic
  failed: status.conditions.exists(c, c.type == 'Synced' && c.?reason.orValue('') == 'InvalidSpec')
  current: status.conditions.exists(c, c.type == 'Synced' && c.status == 'True')

# A built-in kind, whose own rule this replaces.
- apiVersion: v1
  kind: Secret
  current: "type != 'kubernetes.io/tls' || data['tls.crt'] != ''"
