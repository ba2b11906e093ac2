# No kind has a status.
- apiVersion: traefik.io/v1alpha1
  source: https://github.com/traefik/traefik/blob/master/docs/content/reference/dynamic-configuration/kubernetes-crd-definition-v1.yml
  fallback: exists
