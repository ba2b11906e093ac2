# The nodes and pods of a cluster part-way through its birth, trimmed.
apiVersion: v1
kind: Node
metadata:
  name: control-plane-a
  uid: 751e2297-1416-4591-b002-55464844187c
  labels:
    kops.k8s.io/instancegroup: control-plane-a
    node-role.kubernetes.io/control-plane: ''
spec:
  taints:
    - key: node-role.kubernetes.io/control-plane
      effect: NoSchedule
status:
  conditions:
    - type: Ready
      status: 'True'
      reason: KubeletReady
      message: kubelet is posting ready status
  nodeInfo:
    kubeletVersion: v1.34.3
---
apiVersion: v1
kind: Node
metadata:
  name: control-plane-b
  uid: 2f2ef937-7fdf-4fda-a43a-1777ecc9b88b
  labels:
    kops.k8s.io/instancegroup: control-plane-b
    node-role.kubernetes.io/control-plane: ''
spec:
  taints:
    - key: node-role.kubernetes.io/control-plane
      effect: NoSchedule
status:
  conditions:
    - type: Ready
      status: 'False'
      reason: KubeletNotReady
      message: container runtime network not ready
  nodeInfo:
    kubeletVersion: v1.34.3
---
apiVersion: v1
kind: Node
metadata:
  name: nodes-a-1
  uid: e3add064-7287-44db-981f-d1d1be70e48a
  labels:
    kops.k8s.io/instancegroup: nodes-a
    node-role.kubernetes.io/node: ''
status:
  conditions:
    - type: Ready
      status: 'True'
      reason: KubeletReady
      message: kubelet is posting ready status
  nodeInfo:
    kubeletVersion: v1.34.3
---
apiVersion: v1
kind: Node
metadata:
  name: nodes-a-2
  uid: 497b5367-40b5-4c68-b015-e741bbe2729b
  labels:
    kops.k8s.io/instancegroup: nodes-a
    node-role.kubernetes.io/node: ''
status:
  conditions:
    - type: Ready
      status: 'False'
      reason: KubeletNotReady
      message: container runtime network not ready
  nodeInfo:
    kubeletVersion: v1.34.3
---
apiVersion: v1
kind: Pod
metadata:
  name: etcd-manager-main-control-plane-a
  namespace: kube-system
  uid: 9b3a08f6-43c5-424e-9bfe-30d3424cdcfa
  generation: 1
  labels:
    k8s-app: etcd-manager-main
spec:
  containers:
    - name: app
      image: example.test/app:1
  restartPolicy: Always
  nodeName: control-plane-a
  priorityClassName: system-cluster-critical
status:
  phase: Running
  conditions:
    - type: Ready
      status: 'True'
  containerStatuses:
    - name: app
      state:
        running: {}
      ready: true
      restartCount: 0
      image: example.test/app:1
---
apiVersion: v1
kind: Pod
metadata:
  name: kube-apiserver-control-plane-a
  namespace: kube-system
  uid: 2c3d38f2-488f-4f9c-afaa-4fe657b686b0
  generation: 1
  labels:
    k8s-app: kube-apiserver
spec:
  containers:
    - name: app
      image: example.test/app:1
  restartPolicy: Always
  nodeName: control-plane-a
  priorityClassName: system-cluster-critical
status:
  phase: Running
  conditions:
    - type: Ready
      status: 'True'
  containerStatuses:
    - name: app
      state:
        running: {}
      ready: true
      restartCount: 0
      image: example.test/app:1
---
apiVersion: v1
kind: Pod
metadata:
  name: kube-controller-manager-control-plane-a
  namespace: kube-system
  uid: 887fddb8-9348-43b9-8468-072d36c40f63
  generation: 1
  labels:
    k8s-app: kube-controller-manager
spec:
  containers:
    - name: app
      image: example.test/app:1
  restartPolicy: Always
  nodeName: control-plane-a
  priorityClassName: system-cluster-critical
status:
  phase: Running
  conditions:
    - type: Ready
      status: 'True'
  containerStatuses:
    - name: app
      state:
        running: {}
      ready: true
      restartCount: 0
      image: example.test/app:1
---
apiVersion: v1
kind: Pod
metadata:
  name: kube-scheduler-control-plane-a
  namespace: kube-system
  uid: 58e0b47b-17e5-4219-8165-475cca2c1a42
  generation: 1
  labels:
    k8s-app: kube-scheduler
spec:
  containers:
    - name: app
      image: example.test/app:1
  restartPolicy: Always
  nodeName: control-plane-a
  priorityClassName: system-cluster-critical
status:
  phase: Running
  conditions:
    - type: Ready
      status: 'True'
  containerStatuses:
    - name: app
      state:
        running: {}
      ready: true
      restartCount: 0
      image: example.test/app:1
