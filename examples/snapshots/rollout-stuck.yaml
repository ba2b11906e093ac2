# The Deployment of examples/shop.yaml while its image cannot be pulled, trimmed.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  uid: 9532ee60-cd1d-41d4-a58a-fab51e102d76
  generation: 1
  annotations:
    deployment.kubernetes.io/revision: '1'
spec:
  replicas: 2
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: web
          image: example.test/web:2
      restartPolicy: Always
  progressDeadlineSeconds: 600
status:
  observedGeneration: 1
  replicas: 2
  updatedReplicas: 2
  unavailableReplicas: 2
  conditions:
    - type: Available
      status: 'False'
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
    - type: Progressing
      status: 'True'
      reason: ReplicaSetUpdated
      message: ReplicaSet "web-769fb77f67" is progressing.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: web-769fb77f67
  namespace: shop
  uid: b15df885-6d21-4b68-a729-914f18cb8c88
  generation: 1
  labels:
    app: web
    pod-template-hash: 769fb77f67
  annotations:
    deployment.kubernetes.io/desired-replicas: '2'
    deployment.kubernetes.io/max-replicas: '3'
    deployment.kubernetes.io/revision: '1'
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: web
      uid: 9532ee60-cd1d-41d4-a58a-fab51e102d76
      controller: true
spec:
  replicas: 2
  selector:
    matchLabels:
      app: web
      pod-template-hash: 769fb77f67
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 769fb77f67
    spec:
      containers:
        - name: web
          image: example.test/web:2
      restartPolicy: Always
status:
  replicas: 2
  fullyLabeledReplicas: 2
  observedGeneration: 1
---
apiVersion: v1
kind: Pod
metadata:
  name: web-769fb77f67-27n4p
  namespace: shop
  uid: a4ad725f-5166-4ecd-bdd8-4aea4916b93d
  generation: 1
  labels:
    app: web
    pod-template-hash: 769fb77f67
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: web-769fb77f67
      uid: b15df885-6d21-4b68-a729-914f18cb8c88
      controller: true
spec:
  containers:
    - name: web
      image: example.test/web:2
  restartPolicy: Always
  nodeName: node-1
status:
  phase: Pending
  conditions:
    - type: Ready
      status: 'False'
      reason: ContainersNotReady
      message: 'containers with unready status: [web]'
  containerStatuses:
    - name: web
      state:
        waiting:
          reason: ImagePullBackOff
          message: 'Back-off pulling image "example.test/web:2": ErrImagePull: failed to pull and unpack image "example.test/web:2": manifest unknown'
      ready: false
      restartCount: 0
      image: example.test/web:2
---
apiVersion: v1
kind: Pod
metadata:
  name: web-769fb77f67-t966g
  namespace: shop
  uid: 538963f7-a66b-45ac-9d5f-1cb3ebe89600
  generation: 1
  labels:
    app: web
    pod-template-hash: 769fb77f67
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: web-769fb77f67
      uid: b15df885-6d21-4b68-a729-914f18cb8c88
      controller: true
spec:
  containers:
    - name: web
      image: example.test/web:2
  restartPolicy: Always
  nodeName: node-1
status:
  phase: Pending
  conditions:
    - type: Ready
      status: 'False'
      reason: ContainersNotReady
      message: 'containers with unready status: [web]'
  containerStatuses:
    - name: web
      state:
        waiting:
          reason: ImagePullBackOff
          message: 'Back-off pulling image "example.test/web:2": ErrImagePull: failed to pull and unpack image "example.test/web:2": manifest unknown'
      ready: false
      restartCount: 0
      image: example.test/web:2
