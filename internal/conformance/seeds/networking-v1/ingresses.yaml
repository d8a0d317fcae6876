apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: fallback, annotations: { kubernetes.io/ingress.class: edge } }
spec:
  ingressClassName: edge
  defaultBackend: { service: { name: storefront, port: { number: 8080 } } }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: shop, labels: { app: shop }, finalizers: [example.com/dns] }
spec:
  defaultBackend:
    resource: { apiGroup: example.com, kind: Bucket, name: error-pages }
  tls:
    - { hosts: [shop.example.com, "*.cdn.example.com"], secretName: shop-tls }
    - { secretName: fallback-tls }
  rules:
    - host: shop.example.com
      http:
        paths:
          - { path: /cart, pathType: Prefix, backend: { service: { name: cart, port: { name: http } } } }
          - { path: /health, pathType: Exact, backend: { service: { name: cart, port: { number: 9000 } } } }
          - path: "/item//[0-9]+/."
            pathType: ImplementationSpecific
            backend: { service: { name: items, port: { number: 80 } } }
    - host: "*.cdn.example.com"
      http:
        paths:
          - { pathType: ImplementationSpecific, backend: { resource: { kind: Bucket, name: pictures } } }
    - host: idle.example.com
    - http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: storefront, port: { name: web } } } }] }
status:
  loadBalancer: { ingress: [{ ip: 192.0.2.9, ports: [{ port: 443, protocol: TCP }] }, { hostname: edge.example.com }] }
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: { name: edge }
spec:
  controller: example.com/edge/controller
  parameters: { apiGroup: example.com, kind: EdgeSettings, name: public }
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: { name: tenant, labels: { team: network } }
spec:
  controller: example.com/tenant
  parameters: { kind: ConfigMap, name: routing, scope: Namespace, namespace: edge }
