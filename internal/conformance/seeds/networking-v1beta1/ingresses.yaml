apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata: { name: fallback, annotations: { kubernetes.io/ingress.class: edge } }
spec:
  backend: { serviceName: storefront, servicePort: 8080 }
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata: { name: shop, labels: { app: shop } }
spec:
  ingressClassName: edge
  backend:
    resource: { apiGroup: example.com, kind: Bucket, name: error-pages }
  tls:
    - { hosts: [shop.example.com, "*.cdn.example.com"], secretName: shop-tls }
    - { secretName: fallback-tls }
  rules:
    - host: shop.example.com
      http:
        paths:
          - { path: /cart, pathType: Prefix, backend: { serviceName: cart, servicePort: http } }
          - { path: /health, pathType: Exact, backend: { serviceName: cart, servicePort: 9000 } }
          - { path: "/item/[0-9]+", pathType: ImplementationSpecific, backend: { serviceName: items, servicePort: 80 } }
    - host: "*.cdn.example.com"
      http:
        paths:
          - backend: { resource: { apiGroup: example.com, kind: Bucket, name: pictures } }
    - host: idle.example.com
    - http: { paths: [{ path: /, backend: { serviceName: storefront, servicePort: web } }] }
status:
  loadBalancer: { ingress: [{ ip: 192.0.2.9 }, { hostname: edge.example.com }] }
---
apiVersion: networking.k8s.io/v1beta1
kind: IngressClass
metadata: { name: plain }
spec: { controller: example.com/plain }
---
apiVersion: networking.k8s.io/v1beta1
kind: IngressClass
metadata: { name: edge }
spec:
  controller: example.com/edge/controller
  parameters: { apiGroup: example.com, kind: EdgeSettings, name: public }
