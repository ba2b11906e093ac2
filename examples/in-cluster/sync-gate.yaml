# A Helm upgrade or an Argo CD sync succeeds only once the rollout has held for 30 seconds. Argo CD runs these Helm hooks
# as PostSync, unless the application has hooks of its own sort: then use `argocd.argoproj.io/hook: PostSync`.
apiVersion: batch/v1
kind: Job
metadata:
  name: gate
  namespace: shop
  annotations:
    helm.sh/hook: post-install,post-upgrade
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  backoffLimit: 0
  template:
    spec:
      serviceAccountName: gate
      restartPolicy: Never
      containers:
        - name: wait
          image: registry.example/kubectl-readiness:v0.1.0
          # Not --release: the release is not deployed until this Job has ended. Helm itself gives up after 5m.
          args: [wait, deployment/web, service/web, --stable-for=30s, --fail-after=2m, --timeout=4m]
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: gate, namespace: shop}
---
# The rest is from: kubectl readiness rbac deployment/web service/web --fail-after=2m -n shop --service-account shop/gate
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubectl-readiness:shop:gate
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
  name: kubectl-readiness:shop:gate
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: kubectl-readiness:shop:gate
subjects:
  - kind: ServiceAccount
    namespace: shop
    name: gate
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: kubectl-readiness:shop:gate
  namespace: default
rules:
  - apiGroups: ['']
    resources: [events]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: kubectl-readiness:shop:gate
  namespace: default
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: kubectl-readiness:shop:gate
subjects:
  - kind: ServiceAccount
    namespace: shop
    name: gate
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: kubectl-readiness:shop:gate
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
    resourceNames: [web]
    verbs: [list, watch]
  - apiGroups: [apps]
    resources: [daemonsets, deployments, replicasets, statefulsets]
    verbs: [list, watch]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: kubectl-readiness:shop:gate
  namespace: shop
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: kubectl-readiness:shop:gate
subjects:
  - kind: ServiceAccount
    namespace: shop
    name: gate
