IngressRoute.traefik.io:
  as applied: {is: ready Exists}
Middleware.traefik.io:
  as applied: {is: ready Exists}
