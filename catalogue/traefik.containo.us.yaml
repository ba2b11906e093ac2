# The group of traefik.io's kinds before Traefik 3.
- apiVersion: traefik.containo.us/v1alpha1
  source: https://github.com/traefik/traefik/blob/master/docs/content/migrate/v2-to-v3-details.md
  fallback: exists
