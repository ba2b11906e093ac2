- apiVersion: operator.tigera.io/v1
  kind: [ImageSet, GatewayAPI, ManagementCluster, NonClusterHost, Tenant, TLSPassThroughRoute, TLSTerminatedRoute]
  source: https://github.com/tigera/operator/tree/master/api/v1
  fallback: exists
