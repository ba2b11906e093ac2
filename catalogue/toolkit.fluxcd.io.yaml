- apiVersion: '*.toolkit.fluxcd.io/v1'
  source: https://github.com/fluxcd/pkg/blob/main/apis/meta/conditions.go
  fallback: general
  requires: Ready

- apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmRepository
  source: https://github.com/fluxcd/source-controller/blob/main/internal/controller/helmrepository_controller.go
  checks:
    # Only old versions reconcile a repository of type oci.
    - pending: spec.type == 'oci' && condition.Ready.status != 'True'
      reason: condition.Ready.reason
      message: "'Ready=' + condition.Ready.status"
      detail: condition.Ready.message
    - ready: spec.type == 'oci'
      reason: Exists
      message: exists
  fallback: general
  requires: Ready

# They have had no status since v1beta3.
- apiVersion: notification.toolkit.fluxcd.io/v1beta3
  kind: [Alert, Provider]
  source: https://github.com/fluxcd/notification-controller/tree/main/api/v1beta3
  fallback: exists
