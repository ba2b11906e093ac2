# An EKS cluster whose Cluster says Available, while its control plane is being upgraded and one worker cannot start.
# The objects are cut down to the fields that matter.
#   kubectl readiness describe --local -f examples/snapshots/eks-upgrade.yaml
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  namespace: fleet
  name: prod
spec:
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AWSManagedCluster
    name: prod
  controlPlaneRef:
    apiGroup: controlplane.cluster.x-k8s.io
    kind: AWSManagedControlPlane
    name: prod-cp
status:
  phase: Provisioned
  conditions:
    - {type: Available, status: 'True'}
    - {type: ControlPlaneInitialized, status: 'True'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSManagedCluster
metadata:
  namespace: fleet
  name: prod
  ownerReferences:
    - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: prod, controller: true}
status:
  ready: true
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: AWSManagedControlPlane
metadata:
  namespace: fleet
  name: prod-cp
  ownerReferences:
    - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: prod, controller: true}
spec:
  version: v1.32
status:
  ready: true
  version: '1.30'
  conditions:
    - {type: Ready, status: 'True'}
    - {type: EKSControlPlaneReady, status: 'True'}
    - {type: EKSControlPlaneCreating, status: 'False', reason: created, severity: Info}
    - {type: EKSControlPlaneUpdating, status: 'True'}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  namespace: fleet
  name: prod-md
  ownerReferences:
    - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: prod, controller: true}
spec:
  clusterName: prod
  replicas: 3
status:
  replicas: 3
  readyReplicas: 2
  availableReplicas: 2
  upToDateReplicas: 3
  conditions:
    - {type: Available, status: 'True'}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata:
  namespace: fleet
  name: prod-md-1
  ownerReferences:
    - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, name: prod-md, controller: true}
spec:
  clusterName: prod
  replicas: 3
status:
  replicas: 3
  readyReplicas: 2
  availableReplicas: 2
  upToDateReplicas: 3
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  namespace: fleet
  name: prod-md-a
  ownerReferences:
    - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: prod-md-1, controller: true}
spec:
  clusterName: prod
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AWSMachine
    name: prod-md-a
status:
  phase: Running
  conditions:
    - {type: Ready, status: 'True'}
  nodeRef:
    name: ip-10-0-1-17
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  namespace: fleet
  name: prod-md-b
  ownerReferences:
    - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: prod-md-1, controller: true}
spec:
  clusterName: prod
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AWSMachine
    name: prod-md-b
status:
  phase: Running
  conditions:
    - {type: Ready, status: 'True'}
  nodeRef:
    name: ip-10-0-2-40
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  namespace: fleet
  name: prod-md-c
  ownerReferences:
    - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, name: prod-md-1, controller: true}
spec:
  clusterName: prod
  infrastructureRef:
    apiGroup: infrastructure.cluster.x-k8s.io
    kind: AWSMachine
    name: prod-md-c
status:
  phase: Provisioning
  conditions:
    - {type: Ready, status: 'False', reason: WaitingForInfrastructure}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  namespace: fleet
  name: prod-md-a
  ownerReferences:
    - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: prod-md-a, controller: true}
spec:
  instanceType: t3.large
status:
  ready: true
  conditions:
    - {type: Ready, status: 'True'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  namespace: fleet
  name: prod-md-b
  ownerReferences:
    - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: prod-md-b, controller: true}
spec:
  instanceType: t3.large
status:
  ready: true
  conditions:
    - {type: Ready, status: 'True'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  namespace: fleet
  name: prod-md-c
  ownerReferences:
    - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: prod-md-c, controller: true}
spec:
  instanceType: t3.large
status:
  ready: false
  conditions:
    - {
        type: Ready,
        status: 'False',
        reason: InstanceProvisionFailed,
        message: 'InsufficientInstanceCapacity: no t3.large in eu-west-1c',
        severity: Error,
      }
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata:
  namespace: fleet
  name: prod-pool
  ownerReferences:
    - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: prod, controller: true}
spec:
  clusterName: prod
  replicas: 2
  template:
    spec:
      {
        clusterName: prod,
        infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSManagedMachinePool, name: prod-pool},
      }
status:
  replicas: 2
  readyReplicas: 2
  availableReplicas: 2
  upToDateReplicas: 2
  deprecated:
    v1beta1: {readyReplicas: 2, conditions: [{type: Ready, status: 'True'}]}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSManagedMachinePool
metadata:
  namespace: fleet
  name: prod-pool
  ownerReferences:
    - {apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool, name: prod-pool, controller: true}
status:
  ready: true
  conditions:
    - {type: Ready, status: 'True'}
