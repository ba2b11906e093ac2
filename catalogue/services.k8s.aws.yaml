# AWS reports a database's audit stream, which is off unless asked for, as stopped.
- apiVersion: '*.services.k8s.aws/v1alpha1'
  source:
    - https://github.com/aws-controllers-k8s/runtime/blob/main/apis/core/v1alpha1/conditions.go
    - https://github.com/aws-controllers-k8s/rds-controller/blob/main/apis/v1alpha1/db_instance.go
  fallback: general
  ignores: status.activityStreamStatus
  requires: ACK.ResourceSynced

- apiVersion: services.k8s.aws/v1alpha1
  kind: [FieldExport, IAMRoleSelector]
  source: https://github.com/aws-controllers-k8s/runtime/tree/main/apis/core/v1alpha1
  fallback: exists
