IngressRoute.traefik.containo.us:
  as applied: {is: ready Exists}
