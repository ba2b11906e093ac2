# yaml-language-server: $schema=../schemas/plan.schema.json
#
# kubectl readiness wait --plan examples/plan.yaml --timeout 20m --timeline
version: 1
stages:
  - name: api
    only: [api]
  - name: control-plane
    only: [nodes, control-plane]
    minControlPlane: 3
  - name: cluster
    targets: [cluster]
    instanceGroups: instance-groups.yaml
    stableFor: 5s
  - name: shop
    needs: [control-plane]
    files: [shop.yaml]
    timeout: 5m
