apiVersion: networking.k8s.io/v1
kind: IPAddress
metadata: { name: 192.0.2.18, labels: { team: network } }
spec:
  parentRef: { resource: services, namespace: shop, name: checkout }
---
apiVersion: networking.k8s.io/v1
kind: IPAddress
metadata: { name: "2001:db8::18" }
spec:
  parentRef: { group: example.com, resource: balancers, name: edge }
---
apiVersion: networking.k8s.io/v1
kind: ServiceCIDR
metadata: { name: single-stack }
spec: { cidrs: [192.0.2.0/24] }
---
apiVersion: networking.k8s.io/v1
kind: ServiceCIDR
metadata: { name: dual-stack, annotations: { example.com/site: north } }
spec: { cidrs: ["2001:db8:7::/112", 198.51.100.0/24] }
status:
  conditions:
    - {
        type: Ready,
        status: "True",
        reason: Allocated,
        message: In use,
        observedGeneration: 1,
        lastTransitionTime: "2025-03-04T05:06:07Z",
      }
