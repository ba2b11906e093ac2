# Crossplane's managed resources, as Upbound's providers make them.
- apiVersion: '*.upbound.io/v1beta1'
  source: https://github.com/crossplane/upjet/blob/main/pkg/resource/conditions.go
  fallback: general
  requires: [Ready, Synced?, LastAsyncOperation?, AsyncOperation?]

- apiVersion: '*.upbound.io/v1beta1'
  kind: ['*ProviderConfig', '*ProviderConfigUsage', StoreConfig]
  source: https://github.com/crossplane/crossplane-runtime/blob/main/pkg/reconciler/providerconfig/reconciler.go
  fallback: exists
