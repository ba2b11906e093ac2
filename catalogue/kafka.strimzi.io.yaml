- apiVersion: kafka.strimzi.io/v1
  source: https://github.com/strimzi/strimzi-kafka-operator/blob/main/operator-common/src/main/java/io/strimzi/operator/common/model/StatusUtils.java
  checks:
    - pending: condition.ProposalReady.status == 'True'
      reason: ProposalReady
      message: its proposal awaits approval
    - paused: condition.Unmanaged.status == 'True'
      reason: Unmanaged
      message: is not managed by the operator
  fallback: general
  requires: Ready

# Older versions leave Ready=True while the connector or a task has failed.
- apiVersion: kafka.strimzi.io/v1
  kind: KafkaConnector
  source: https://github.com/strimzi/strimzi-kafka-operator/blob/main/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/AbstractConnectOperator.java
  checks:
    - pending: status.connectorStatus.tasks.exists(t, t.state == 'FAILED')
      reason: TaskFailed
      message: "'task %d failed'.format([status.connectorStatus.tasks.filter(t, t.state == 'FAILED')[0].?id.orValue(0)])"
      detail: status.connectorStatus.tasks.filter(t, t.state == 'FAILED')[0].trace.split('\n')[0]
    - pending: status.connectorStatus.connector.state == 'FAILED'
      reason: ConnectorFailed
      message: the connector failed
      detail: status.connectorStatus.connector.trace.split('\n')[0]
    - pending: status.connectorStatus.connector.state != 'RUNNING' && condition.Ready.status == 'True'
      reason: status.connectorStatus.connector.state
      message: "'the connector is ' + status.connectorStatus.connector.state"
  fallback: general
  requires: Ready

# It has no Ready condition, and only counts its nodes.
- apiVersion: kafka.strimzi.io/v1
  kind: KafkaNodePool
  source: https://github.com/strimzi/strimzi-kafka-operator/blob/main/api/src/main/java/io/strimzi/api/kafka/model/nodepool/KafkaNodePoolStatus.java
  fallback: general
  current: status.?replicas.orValue(0) >= spec.?replicas.orValue(1)
  reason: "status.?replicas.orValue(0) >= spec.?replicas.orValue(1) ? 'Scaled' : 'Scaling'"
  message: "'has %d of %d replicas'.format([status.?replicas.orValue(0), spec.?replicas.orValue(1)])"
