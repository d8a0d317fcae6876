apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: all-day }
spec:
  defaultBackend: { service: { name: 24h-shop, port: { number: 80 } } }
  rules:
    [{ http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: 7-days, port: { name: web } } } }] } }]
