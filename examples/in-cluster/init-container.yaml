# The application starts once its database serves and its migration has finished.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      serviceAccountName: web
      initContainers:
        - name: wait
          image: registry.example/kubectl-readiness:v0.1.0
          args: [wait, service/db, job/migrate, --timeout=10m]
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
      containers:
        - name: web
          image: registry.example/web:1
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: web, namespace: shop}
---
# The rest is from: kubectl readiness rbac service/db job/migrate -n shop --service-account shop/web
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubectl-readiness:shop:web
rules:
  - apiGroups: ['']
    resources: [nodes]
    verbs: [list, watch]
  - apiGroups: [storage.k8s.io]
    resources: [storageclasses]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: kubectl-readiness:shop:web
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: kubectl-readiness:shop:web
subjects:
  - kind: ServiceAccount
    namespace: shop
    name: web
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: kubectl-readiness:shop:web
  namespace: default
rules:
  - apiGroups: ['']
    resources: [events]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: kubectl-readiness:shop:web
  namespace: default
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: kubectl-readiness:shop:web
subjects:
  - kind: ServiceAccount
    namespace: shop
    name: web
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: kubectl-readiness:shop:web
  namespace: shop
rules:
  - apiGroups: ['']
    resources: [pods/log]
    verbs: [get]
  - apiGroups: ['']
    resources: [configmaps, events, persistentvolumeclaims, pods, replicationcontrollers, serviceaccounts]
    verbs: [list, watch]
  - apiGroups: ['']
    resources: [services]
    resourceNames: [db]
    verbs: [list, watch]
  - apiGroups: [apps]
    resources: [daemonsets, deployments, replicasets, statefulsets]
    verbs: [list, watch]
  - apiGroups: [batch]
    resources: [jobs]
    resourceNames: [migrate]
    verbs: [list, watch]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: kubectl-readiness:shop:web
  namespace: shop
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: kubectl-readiness:shop:web
subjects:
  - kind: ServiceAccount
    namespace: shop
    name: web
