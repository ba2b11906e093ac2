# Green says nothing of the nodes that have yet to join, or to be upgraded.
- apiVersion: '*.k8s.elastic.co/v1'
  source:
    - https://github.com/elastic/cloud-on-k8s/blob/main/pkg/apis/elasticsearch/v1/status.go
    - https://github.com/elastic/cloud-on-k8s/blob/main/pkg/apis/common/v1/common.go
  checks:
    - pending: >-
        kind in ['Elasticsearch', 'Kibana', 'ApmServer'] && status.health == 'green' && status.version != spec.version
      reason: RollingOut
      message: "'runs %s, not yet %s'.format([status.version, spec.version])"
    - pending: status.exists(key, key.endsWith('ssociationStatus') && status[key] in ['Pending', 'Failed'])
      reason: NotAssociated
      message: >-
        status.filter(key, key.endsWith('ssociationStatus') && status[key] in ['Pending', 'Failed'])
          .map(key, key + ' is ' + status[key])[0]
    - pending: >-
        status.health == 'green' &&
        status.availableNodes < ([spec] + spec.?nodeSets.orValue([])).map(s, s.?count.orValue(0)).sum()
      reason: ReplicasNotReady
      message: >-
        '%d of %d nodes ready'.format([status.availableNodes,
        ([spec] + spec.?nodeSets.orValue([])).map(s, s.?count.orValue(0)).sum()])
  fallback: general
  requires: status.health

- apiVersion: '*.k8s.elastic.co/v1alpha1'
  kind: [StackConfigPolicy, AutoOpsAgentPolicy]
  source: https://github.com/elastic/cloud-on-k8s/tree/main/pkg/apis/stackconfigpolicy/v1alpha1
  fallback: general
  requires: status.phase

- apiVersion: autoscaling.k8s.elastic.co/v1alpha1
  kind: ElasticsearchAutoscaler
  source: https://github.com/elastic/cloud-on-k8s/blob/main/pkg/apis/common/v1alpha1/autoscaling_status.go
  checks:
    - advisory: condition.Limited.status == 'True'
      reason: Limited
      message: has reached a limit of its spec
      detail: condition.Limited.message
  requires: [Healthy, Active]
