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
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: gate, namespace: shop}
rules:
  - {
      apiGroups: ['', apps, batch, discovery.k8s.io],
      resources: [services, endpointslices, jobs, pods, pods/log, events, deployments, replicasets, statefulsets],
      verbs: [get, list, watch],
    }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: gate, namespace: shop}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: gate}
subjects: [{kind: ServiceAccount, name: gate, namespace: shop}]
