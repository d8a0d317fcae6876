apiVersion: v1
kind: Service
metadata:
  name: shop
  annotations: { service.kubernetes.io/topology-mode: Auto, service.kubernetes.io/topology-aware-hints: Auto }
spec:
  selector: { app: shop }
  ports:
    - { name: web, port: 80, targetPort: web, appProtocol: kubernetes.io/h2c }
    - { name: dns, port: 53, targetPort: 5353, protocol: UDP }
    - { name: dns-tcp, port: 53, protocol: TCP }
  sessionAffinity: ClientIP
  sessionAffinityConfig: { clientIP: { timeoutSeconds: 600 } }
  internalTrafficPolicy: Local
  trafficDistribution: PreferClose
  ipFamilies: [IPv4]
  ipFamilyPolicy: SingleStack
---
apiVersion: v1
kind: Service
metadata: { name: gateway }
spec:
  type: LoadBalancer
  selector: { app: gateway }
  ports:
    - { name: https, port: 443, targetPort: 8443 }
    - { name: quic, port: 443, protocol: UDP }
  externalTrafficPolicy: Local
  allocateLoadBalancerNodePorts: false
  loadBalancerClass: example.com/edge
  loadBalancerIP: 192.0.2.10
  loadBalancerSourceRanges: [198.51.100.0/24, " 2001:db8::/64 "]
  ipFamilyPolicy: PreferDualStack
---
apiVersion: v1
kind: Service
metadata:
  name: office-only
  annotations: { service.beta.kubernetes.io/load-balancer-source-ranges: "192.0.2.0/24, 203.0.113.0/28" }
spec:
  type: LoadBalancer
  ports: [{ port: 22 }]
---
apiVersion: v1
kind: Service
metadata: { name: metrics }
spec:
  type: NodePort
  selector: { app: metrics }
  ports:
    - { name: scrape, port: 9090 }
    - { name: push, port: 9091, protocol: SCTP }
  externalTrafficPolicy: Cluster
---
apiVersion: v1
kind: Service
metadata: { name: legacy }
spec:
  ports: [{ port: 8080 }]
  externalIPs: [192.0.2.44, "2001:db8::44"]
  externalTrafficPolicy: Local
---
apiVersion: v1
kind: Service
metadata: { name: peers }
spec:
  clusterIP: None
  selector: { app: db }
  publishNotReadyAddresses: true
---
apiVersion: v1
kind: Service
metadata: { name: outside-peers }
spec:
  clusterIP: None
  clusterIPs: [None]
  ipFamilies: [IPv6, IPv4]
  ipFamilyPolicy: RequireDualStack
  ports: [{ port: 5432 }]
---
apiVersion: v1
kind: Service
metadata: { name: billing }
spec:
  type: ExternalName
  externalName: billing.example.com.
  ports: [{ port: 443 }]
---
apiVersion: v1
kind: Endpoints
metadata: { name: outside-peers }
subsets:
  - addresses:
      - { ip: 192.0.2.5, hostname: db-0, nodeName: rack1.example.com, targetRef: { kind: Pod, name: db-0 } }
      - { ip: "2001:db8::5" }
    notReadyAddresses: [{ ip: 192.0.2.6 }]
    ports:
      - { name: sql, port: 5432, appProtocol: postgresql }
      - { name: stats, port: 8125, protocol: UDP }
  - notReadyAddresses: [{ ip: 198.51.100.7 }]
    ports: [{ port: 5432 }]
