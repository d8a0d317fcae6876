apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: shop-v4
  labels: { kubernetes.io/service-name: shop }
addressType: IPv4
endpoints:
  - addresses: [192.0.2.5, 192.0.2.6]
    conditions: { ready: true, serving: true, terminating: false }
    hostname: shop-0
    nodeName: rack1.example.com
    zone: a
    targetRef: { kind: Pod, name: shop-0 }
    hints: { forZones: [{ name: a }, { name: b }] }
  - addresses: [198.51.100.7]
    deprecatedTopology: { example.com/rack: one }
ports:
  - { name: web, port: 8080, appProtocol: kubernetes.io/h2c }
  - { port: 53, protocol: UDP }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: { name: shop-v6 }
addressType: IPv6
endpoints:
  - addresses: ["2001:db8::5"]
    hints: { forNodes: [{ name: rack1 }, { name: rack2 }] }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: { name: billing }
addressType: FQDN
endpoints: [{ addresses: [billing.example.com, eu.billing.example.com.] }]
ports: [{ name: https }]
