Elasticsearch.elasticsearch.k8s.elastic.co:
  whole:
    is: ready
    spec: {nodeSets: [{count: 1}, {count: 2}]}
    status: &green {health: green, phase: Ready, availableNodes: 3, conditions: [ResourcesAwareManagement=False]}
  short of nodes:
    {is: pending ReplicasNotReady, says: 3 of 5, spec: {nodeSets: [{count: 3}, {count: 2}]}, status: *green}
  with no health yet: {is: pending NotReported, status: {phase: Ready}}
  yellow: {is: pending Yellow, status: {health: yellow, phase: Ready}}
Kibana.kibana.k8s.elastic.co:
  whole:
    is: ready
    spec: &kibana {count: 2, version: 9.1.0}
    status: {health: green, availableNodes: 2, version: 9.1.0, associationStatus: Established}
  short of a node: {is: pending, says: 1 of 2, spec: *kibana, status: {health: green, availableNodes: 1}}
  of the old version: {is: pending RollingOut, spec: *kibana, status: {health: green, version: 9.0.0}}
ApmServer.apm.k8s.elastic.co:
  cut off from Elasticsearch:
    {is: pending NotAssociated, status: {health: green, elasticsearchAssociationStatus: Failed}}
StackConfigPolicy.stackconfigpolicy.k8s.elastic.co:
  applied: {is: ready, status: {phase: Ready, readyCount: 2/2}}
  in conflict: {is: pending Conflict, status: {phase: Conflict}}
ElasticsearchAutoscaler.autoscaling.k8s.elastic.co:
  working: {is: ready, status: {conditions: [Active=True, Healthy=True, Limited=False, Online=True]}}
  at its limit: {is: ready, advisory: Limited, status: {conditions: [Active=True, Healthy=True, Limited=True]}}
  unhealthy: {is: pending, status: {conditions: [Active=True, Healthy=False]}}
Agent.agent.k8s.elastic.co: &daemon
  green: {is: ready, status: {health: green, availableNodes: 3, expectedNodes: 3}}
  short of a node: {is: pending, status: {health: yellow, availableNodes: 2, expectedNodes: 3}}
Beat.beat.k8s.elastic.co: *daemon
Logstash.logstash.k8s.elastic.co: *daemon
