apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: "shop:Reader", finalizers: [example.com/audit] }
rules:
  - { apiGroups: ["", apps], resources: [pods, pods/log, deployments], verbs: [get, list, watch] }
  - { apiGroups: [""], resources: [configmaps], resourceNames: [settings], verbs: ["*"] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: "shop:monitor" }
rules:
  - { nonResourceURLs: [/metrics, /healthz/*], verbs: [get] }
  - { apiGroups: [""], resources: [nodes], resourceNames: [node-1], verbs: [get] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: shop-all }
aggregationRule:
  clusterRoleSelectors:
    - matchLabels: { example.com/aggregate-to-shop: "true" }
    - matchExpressions:
        - { key: example.com/tier, operator: In, values: [web, db] }
        - { key: example.com/shop, operator: Exists }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: "shop:readers" }
roleRef: { kind: Role, name: "shop:Reader" }
subjects:
  - { kind: ServiceAccount, name: checkout }
  - { kind: User, name: "oidc:shopper@example.com" }
  - { kind: Group, apiGroup: rbac.authorization.k8s.io, name: Shop Staff }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: "shop:monitors" }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "shop:monitor" }
subjects:
  - { kind: ServiceAccount, apiGroup: "", name: prometheus, namespace: monitoring }
  - { kind: User, apiGroup: rbac.authorization.k8s.io, name: auditor }
  - { kind: Group, name: auditors }
