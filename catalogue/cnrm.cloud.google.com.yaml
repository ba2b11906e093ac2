# The rest of a status mirrors the cloud's object, and can look good before Ready is written.
- apiVersion: '*.cnrm.cloud.google.com/v1beta1'
  source: https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/master/pkg/k8s/constants.go
  fallback: general
  requires: Ready

# The operator's own kinds have no conditions.
- apiVersion: '*.cnrm.cloud.google.com/v1beta1'
  kind:
    [
      ConfigConnector,
      ConfigConnectorContext,
      '*ControllerResource',
      '*ControllerReconciler',
      '*WebhookConfigurationCustomization',
    ]
  source: https://github.com/GoogleCloudPlatform/k8s-config-connector/tree/master/operator/config/crd/bases
  fallback: general
  requires: status.healthy
