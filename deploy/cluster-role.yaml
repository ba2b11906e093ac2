# All that `kubectl readiness validate` and `wait` need for the whole cluster. Bind it with:
#   kubectl create clusterrolebinding kubectl-readiness --clusterrole kubectl-readiness --serviceaccount NAMESPACE:NAME
# Without `watch`, a wait polls. The api check reads /readyz, which Kubernetes opens to every user.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubectl-readiness
rules:
  # nodes, node-groups, control-plane, critical-pods
  - apiGroups: ['']
    resources: [nodes, pods]
    verbs: [list, watch]
  # node-groups, control-plane
  - apiGroups: ['']
    resources: [configmaps]
    resourceNames: [cluster-autoscaler-status, kubeadm-config]
    verbs: [list, watch]
  # control-plane
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [kube-controller-manager, kube-scheduler]
    verbs: [list, watch]
  # critical-pods
  - apiGroups: [apps]
    resources: [daemonsets, deployments, statefulsets]
    verbs: [list, watch]
  # apiservices
  - apiGroups: [apiregistration.k8s.io]
    resources: [apiservices]
    verbs: [list, watch]
  # webhooks
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    verbs: [list, watch]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [list, watch]
  - apiGroups: ['']
    resources: [services]
    verbs: [list, watch]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list, watch]
