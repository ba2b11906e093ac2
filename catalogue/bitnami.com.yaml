- apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  source: https://github.com/bitnami-labs/sealed-secrets/blob/main/pkg/controller/controller.go
  requires: Synced
