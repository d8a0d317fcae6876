apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: deny-all }
spec: { podSelector: {} }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: checkout, labels: { app: shop } }
spec:
  podSelector:
    matchLabels: { app: checkout }
    matchExpressions: [{ key: tier, operator: In, values: [web, api] }]
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector: { matchLabels: { app: storefront } }
          namespaceSelector: { matchExpressions: [{ key: team, operator: Exists }] }
        - ipBlock: { cidr: 10.0.0.0/8, except: [10.1.0.0/16, 10.2.3.0/24] }
      ports: [{ port: http }, { protocol: UDP, port: 30000, endPort: 30100 }]
  egress:
    - to: [{ ipBlock: { cidr: "2001:db8::/32", except: ["2001:db8:1::/48"] } }, { namespaceSelector: {} }]
      ports: [{ protocol: SCTP }, { protocol: TCP, port: 5432 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: outbound }
spec:
  egress: [{ to: [{ ipBlock: { cidr: 0.0.0.0/0, except: [192.0.2.0/24] } }] }, {}]
