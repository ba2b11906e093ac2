import {conditions, judges, objectOf} from '../custom-objects.js'

const kind = (type) => (status, spec, metadata) => objectOf(type, {status, spec, metadata})
const READY = conditions('Ready=True')
const STALE = {observedGeneration: 1}

describe('ecosystem rules', () => {
  describe('Gateway API', () => {
    const gateway = kind('Gateway.gateway.networking.k8s.io')
    const programmed = conditions('Accepted=True', 'Programmed=True')
    const route = (names, ...parents) =>
      kind('HTTPRoute.gateway.networking.k8s.io')({parents}, {parentRefs: names.map((name) => ({name}))})
    const parent = (name, ...written) => ({parentRef: {name, namespace: 'shop'}, ...conditions(...written)})
    const listeners = [{name: 'https', ...conditions('ResolvedRefs=False/InvalidCertificateRef')}]
    judges([
      ['a programmed Gateway', gateway(programmed), 'ready'],
      ['one that does not repeat Accepted', gateway(conditions('Programmed=True')), 'ready'],
      ['a Gateway that is only accepted', gateway(conditions('Accepted=True')), 'pending', /Programmed/],
      ['a broken listener', gateway({...programmed, listeners}), 'pending InvalidCertificateRef', /listener https/],
      [
        'a listener with no answer',
        gateway({...programmed, listeners: [{name: 'a'}]}, {listeners: [{name: 'a'}, {name: 'b'}]}),
        'pending',
        /listener b/,
      ],
      ['an accepted route', route(['a'], parent('a', 'Accepted=True')), 'ready', /Gateway a/],
      ['a parent that has not answered', route(['a', 'b'], parent('a', 'Accepted=True')), 'pending', /Gateway b/],
      [
        'a missing backend',
        route(['a'], parent('a', 'Accepted=True', 'ResolvedRefs=False/BackendNotFound')),
        'pending',
      ],
      ['a stale answer', route(['a'], parent('a', ['Accepted=True', STALE])), 'pending StaleGeneration'],
      ['a former parent', route(['a'], parent('old', 'Accepted=False'), parent('a', 'Accepted=True')), 'ready'],
      ['a route with no parent', route([]), 'pending NoParents'],
    ])
  })

  describe('Argo', () => {
    const application = (sync, health, more) =>
      kind('Application.argoproj.io')({sync: {status: sync}, health: {status: health}, ...more})
    const resources = [{kind: 'Deployment', name: 'web', health: {status: 'Degraded', message: 'no pods'}}]
    const failedAt = (revision) => ({
      sync: {status: 'Synced', revision: 'b'},
      operationState: {phase: 'Failed', syncResult: {revision}},
    })
    const rollout = kind('Rollout.argoproj.io')
    const counts = {replicas: 1, updatedReplicas: 1, availableReplicas: 1, currentPodHash: 'b'}
    const workload = {annotations: {'rollout.argoproj.io/workload-generation': '3'}}
    const workflow = kind('Workflow.argoproj.io')
    judges([
      ['a synced, healthy Application', application('Synced', 'Healthy'), 'ready'],
      ['one that is out of sync', application('OutOfSync', 'Healthy'), 'pending OutOfSync'],
      ['one that is degraded', application('Synced', 'Degraded', {resources}), 'pending Degraded', /web: no pods/],
      [
        'one that is syncing',
        application('Synced', 'Healthy', {operationState: {phase: 'Running'}}),
        'pending Syncing',
      ],
      [
        'one that cannot compare',
        application('Synced', 'Healthy', {conditions: [{type: 'ComparisonError'}]}),
        'pending',
      ],
      [
        'one compared with its former source',
        kind('Application.argoproj.io')(
          {sync: {status: 'Synced', comparedTo: {source: {targetRevision: 'v1'}}}, health: {status: 'Healthy'}},
          {source: {targetRevision: 'v2'}},
        ),
        'pending NotReported',
      ],
      ['one whose hook failed', application('Synced', 'Healthy', failedAt('b')), 'pending SyncFailed'],
      ['one whose hook failed for an earlier revision', application('Synced', 'Healthy', failedAt('a')), 'ready'],
      ['a healthy Rollout', rollout({phase: 'Healthy', observedGeneration: '2'}), 'ready'],
      ['a paused Rollout', rollout({phase: 'Paused', ...conditions('Available=True')}), 'pending Paused'],
      ['an aborted Rollout', rollout({phase: 'Degraded', abort: true}), 'failed RolloutAborted'],
      [
        'a Rollout whose workload changed',
        rollout({phase: 'Healthy', workloadObservedGeneration: '2'}, {workloadRef: {name: 'web'}}, workload),
        'pending StaleGeneration',
      ],
      ['a promoted Rollout with no phase', rollout({...counts, stableRS: 'b'}), 'ready'],
      ['an unpromoted Rollout with no phase', rollout({...counts, blueGreen: {activeSelector: 'a'}}), 'pending'],
      ['a Workflow that retried a step', workflow({phase: 'Succeeded', nodes: {a: {phase: 'Failed'}}}), 'ready'],
      ['a running Workflow', workflow({phase: 'Running'}), 'pending'],
      ['a Workflow in error', workflow({phase: 'Error', message: 'no template'}), 'failed', /no template/],
    ])
  })

  describe('data services', () => {
    const postgres = (status) => kind('Cluster.postgresql.cnpg.io')({...READY, ...status}, {instances: 2})
    const healthy = 'Cluster in healthy state'
    const green = {health: 'green', phase: 'Ready', availableNodes: 3}
    const elasticsearch = (...counts) =>
      kind('Elasticsearch.elasticsearch.k8s.elastic.co')(green, {nodeSets: counts.map((count) => ({count}))})
    const connectorStatus = {tasks: [{id: 1, state: 'FAILED', trace: 'no topic\n at Worker'}]}
    const connector = (state) =>
      kind('KafkaConnector.kafka.strimzi.io')({...READY, connectorStatus: {connector: {state}}})
    const pooler = (status) => kind('Pooler.postgresql.cnpg.io')(status, {instances: 2})
    const kibana = (status) =>
      kind('Kibana.kibana.k8s.elastic.co')({health: 'green', ...status}, {count: 2, version: '9.1.0'})
    const rds = (dbInstanceStatus) =>
      kind('DBInstance.rds.services.k8s.aws')({dbInstanceStatus, activityStreamStatus: 'stopped'})
    const snapshot = kind('VolumeSnapshot.snapshot.storage.k8s.io')
    judges([
      ['a healthy Postgres cluster', postgres({phase: healthy, readyInstances: 2}), 'ready'],
      ['one with no ready instance', postgres({phase: healthy, instances: 2}), 'pending', /0 of 2/],
      ['one that counts nothing', postgres({phase: healthy}), 'ready'],
      ['one in a switchover', postgres({phase: 'Switchover', readyInstances: 2}), 'pending'],
      ['a whole Elasticsearch', elasticsearch(1, 2), 'ready'],
      ['one with no health yet', kind('Elasticsearch.elasticsearch.k8s.elastic.co')({phase: 'Ready'}), 'pending'],
      ['a green one that lacks nodes', elasticsearch(3, 2), 'pending', /3 of 5/],
      [
        'a Kafka that is NotReady',
        kind('Kafka.kafka.strimzi.io')(conditions('NotReady=True/Creating')),
        'pending Creating',
      ],
      [
        'a failed connector task',
        kind('KafkaConnector.kafka.strimzi.io')({...READY, connectorStatus}),
        'pending',
        /no topic$/,
      ],
      ['a running connector', connector('RUNNING'), 'ready'],
      ['a failed connector', connector('FAILED'), 'pending ConnectorFailed'],
      ['a connector with no worker', connector('UNASSIGNED'), 'pending Unassigned'],
      ['a node pool with no status', kind('KafkaNodePool.kafka.strimzi.io')(undefined, {replicas: 3}), 'pending'],
      [
        'a primary that is moving',
        postgres({phase: healthy, currentPrimary: 'a', targetPrimary: 'b'}),
        'pending Switchover',
      ],
      ['a whole pooler', pooler({instances: 2}), 'ready'],
      ['a pooler that lacks an instance', pooler({instances: 1}), 'pending', /1 of 2/],
      ['a whole Kibana', kibana({availableNodes: 2, version: '9.1.0', associationStatus: 'Established'}), 'ready'],
      ['a green Kibana that lacks a node', kibana({availableNodes: 1}), 'pending', /1 of 2/],
      ['one of the old version', kibana({version: '9.0.0'}), 'pending RollingOut'],
      ['one cut off from Elasticsearch', kibana({associationStatus: 'Failed'}), 'pending NotAssociated'],
      ['an RDS instance with no audit stream', rds('available'), 'ready'],
      ['a stopped RDS instance', rds('stopped'), 'pending Stopped'],
      ['a usable snapshot', snapshot({readyToUse: true}), 'ready'],
      ['a snapshot that is only bound', snapshot({boundVolumeSnapshotContentName: 'a'}), 'pending'],
      ['a snapshot in error', snapshot({readyToUse: false, error: {message: 'no driver'}}), 'pending', /no driver/],
    ])
  })

  describe('platforms', () => {
    const bucket = (status) => kind('Bucket.storage.example.test')(status, {forProvider: {}})
    const repository = kind('HelmRepository.source.toolkit.fluxcd.io')
    const prometheus = kind('Prometheus.monitoring.coreos.com')
    const scaler = kind('ScaledObject.keda.sh')
    const healthCheck = (currentHealthy) =>
      kind('MachineHealthCheck.cluster.x-k8s.io')({
        expectedMachines: 2,
        currentHealthy,
        ...conditions('RemediationAllowed=True'),
      })
    const secret = kind('ExternalSecret.external-secrets.io')
    judges([
      ['a Crossplane resource that is only synced', bucket(conditions('Synced=True')), 'pending', /Ready/],
      ['one known by its group', kind('Bucket.s3.aws.upbound.io')(conditions('Synced=True')), 'pending', /Ready/],
      ['one that is ready too', bucket(conditions('Synced=True', 'Ready=True')), 'ready'],
      ['a package that is only installed', kind('Provider.pkg.crossplane.io')(conditions('Installed=True')), 'pending'],
      [
        'a resource whose change is unseen',
        bucket(conditions(['Synced=True', STALE], 'Ready=True')),
        'pending StaleGeneration',
      ],
      [
        'one whose change was refused',
        bucket(conditions('Ready=True', 'LastAsyncOperation=False/ApplyFailure')),
        'pending ApplyFailure',
      ],
      [
        'a package that is still the old one',
        kind('Provider.pkg.crossplane.io')(
          {currentIdentifier: 'p:1', ...conditions('Installed=True', 'Healthy=True')},
          {package: 'p:2'},
        ),
        'pending',
        /p:2/,
      ],
      [
        'a definition whose claim is not yet offered',
        kind('CompositeResourceDefinition.apiextensions.crossplane.io')(conditions('Established=True'), {
          claimNames: {kind: 'A'},
        }),
        'pending',
        /Offered/,
      ],
      ['a Knative Ingress with no status', kind('Ingress.networking.internal.knative.dev')(), 'pending'],
      [
        'an ExternalSecret that deleted its Secret',
        secret(conditions('Ready=True/SecretDeleted')),
        'pending SecretDeleted',
      ],
      ['an OCI Helm repository', repository({}, {type: 'oci'}), 'ready'],
      ['a Helm repository not yet fetched', repository({observedGeneration: -1}), 'pending'],
      [
        'a Knative Service with no Ready',
        kind('Service.serving.knative.dev')(conditions('RoutesReady=True')),
        'pending',
      ],
      ['an available Prometheus', prometheus(conditions('Available=True', 'Reconciled=True')), 'ready'],
      ['a degraded Prometheus', prometheus(conditions('Available=Degraded', 'Reconciled=True')), 'pending'],
      ['an idle scaler', scaler(conditions('Ready=True', 'Active=False', 'Fallback=False')), 'ready'],
      ['a scaler that has fallen back', scaler(conditions('Ready=True', 'Fallback=True')), 'pending Fallback'],
      ['a drifted NodeClaim', kind('NodeClaim.karpenter.sh')(conditions('Ready=True', 'Drifted=True')), 'ready'],
      ['a health check on healthy Machines', healthCheck(2), 'ready'],
      ['one on a sick Machine', healthCheck(1), 'pending', /1 of 2 machines/],
      ['a synced ExternalSecret', secret({...READY, syncedResourceVersion: '2-ab'}), 'ready'],
      ['one synced before its last edit', secret({...READY, syncedResourceVersion: '1-ab'}), 'pending StaleGeneration'],
    ])
  })

  describe('configuration', () =>
    judges([
      ...[
        'ServiceMonitor.monitoring.coreos.com',
        'Composition.apiextensions.crossplane.io',
        'ProviderConfig.aws.upbound.io',
        'Alert.notification.toolkit.fluxcd.io',
        'AWSMachineTemplate.infrastructure.cluster.x-k8s.io',
        'AppProject.argoproj.io',
        'VirtualService.networking.istio.io',
      ].map((type) => [type, objectOf(type), 'ready Exists']),
      ['with a fault', kind('CronWorkflow.argoproj.io')(conditions('SpecError=True')), 'pending SpecError'],
    ]))

  describe('Kubernetes', () => {
    const request = kind('CertificateSigningRequest.certificates.k8s.io')
    judges([
      ['a signing request that is only approved', request(conditions('Approved=True')), 'pending NotIssued'],
      ['one that is denied', request(conditions('Denied=True')), 'failed Denied'],
      ['one that is signed', request({certificate: 'LS0t'}), 'ready Issued'],
      ['a detached volume', kind('VolumeAttachment.storage.k8s.io')({attached: false}), 'pending'],
      ['a healthy component', objectOf('ComponentStatus', conditions('Healthy=True')), 'ready'],
    ])
  })
})
