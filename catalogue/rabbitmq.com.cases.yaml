RabbitmqCluster.rabbitmq.com:
  running:
    {
      is: ready,
      status: {conditions: [AllReplicasReady=True, ClusterAvailable=True, NoWarnings=True, ReconcileSuccess=True]},
    }
  with a warning:
    is: ready
    advisory: MemoryRequestAndLimitDifferent
    status:
      conditions:
        [
          AllReplicasReady=True,
          ClusterAvailable=True,
          NoWarnings=False/MemoryRequestAndLimitDifferent,
          ReconcileSuccess=True,
        ]
  scaled to zero:
    is: ready
    advisory: ScaledToZero
    spec: {replicas: 0}
    status: {conditions: [AllReplicasReady=False/ScaledToZero, ClusterAvailable=False, ReconcileSuccess=True]}
  short of a pod:
    is: pending NotAllPodsReady
    status: {conditions: [AllReplicasReady=False/NotAllPodsReady, ClusterAvailable=True, ReconcileSuccess=True]}
  paused: {is: pending Paused, metadata: {labels: {rabbitmq.com/pauseReconciliation: 'true'}}}
