Kafka.kafka.strimzi.io:
  ready: {is: ready, status: {conditions: [Ready=True]}}
  with a warning: {is: ready, advisory: Warning, status: {conditions: [Warning=True/KafkaStorage, Ready=True]}}
  being created: {is: pending Creating, status: {conditions: [NotReady=True/Creating]}}
  paused: {is: pending Paused, status: {conditions: [ReconciliationPaused=True]}}
KafkaTopic.kafka.strimzi.io:
  unmanaged: {is: pending Unmanaged, status: {conditions: [Unmanaged=True]}}
KafkaRebalance.kafka.strimzi.io:
  awaiting approval: {is: pending ProposalReady, status: {conditions: [ProposalReady=True]}}
KafkaConnector.kafka.strimzi.io:
  running: {is: ready, status: {conditions: [Ready=True], connectorStatus: {connector: {state: RUNNING}}}}
  with a failed task:
    is: pending TaskFailed
    says: 'task 1 failed: no topic'
    status:
      {conditions: [Ready=True], connectorStatus: {tasks: [{id: 1, state: FAILED, trace: "no topic\n at Worker"}]}}
  failed:
    {is: pending ConnectorFailed, status: {conditions: [Ready=True], connectorStatus: {connector: {state: FAILED}}}}
  with no worker:
    {is: pending Unassigned, status: {conditions: [Ready=True], connectorStatus: {connector: {state: UNASSIGNED}}}}
KafkaNodePool.kafka.strimzi.io:
  whole: {is: ready Scaled, spec: {replicas: 3}, status: {replicas: 3, nodeIds: [0, 1, 2]}}
  growing: {is: pending Scaling, spec: {replicas: 3}, status: {replicas: 1}}
  with no status: {is: pending NoStatus, spec: {replicas: 3}}
KafkaUser.kafka.strimzi.io: &reconciled
  ready: {is: ready, status: {conditions: [Ready=True]}}
  not ready: {is: pending, status: {conditions: [NotReady=True]}}
  with no status: {is: pending NoStatus}
KafkaConnect.kafka.strimzi.io: *reconciled
KafkaBridge.kafka.strimzi.io: *reconciled
KafkaMirrorMaker2.kafka.strimzi.io: *reconciled
