# A Revision that is scaled to zero is not Active.
- apiVersion: '*.knative.dev/v1'
  source: https://github.com/knative/serving/blob/main/pkg/apis/serving/v1/revision_lifecycle.go
  fallback: general
  ignores: Active
  requires: Ready

- apiVersion: '*.knative.dev/v1alpha1'
  kind: [Image, ClusterDomainClaim]
  source: https://github.com/knative/serving/tree/main/config/core/300-resources
  fallback: exists
