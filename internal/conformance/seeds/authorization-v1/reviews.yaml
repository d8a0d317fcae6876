apiVersion: authorization.k8s.io/v1
kind: SubjectAccessReview
spec:
  user: shopper
  uid: "42"
  extra: { example.com/scopes: [read] }
  resourceAttributes:
    namespace: shop
    verb: list
    group: apps
    version: v1
    resource: deployments
    subresource: scale
    name: web
    fieldSelector:
      requirements: [{ key: metadata.name, operator: In, values: [web] }]
    labelSelector:
      requirements: [{ key: tier, operator: NotIn, values: [db] }, { key: example.com/shop, operator: Exists }]
---
apiVersion: authorization.k8s.io/v1
kind: SubjectAccessReview
metadata: {}
spec:
  groups: [auditors]
  nonResourceAttributes: { path: /metrics, verb: get }
---
apiVersion: authorization.k8s.io/v1
kind: SelfSubjectAccessReview
spec:
  resourceAttributes:
    verb: watch
    resource: pods
    fieldSelector: { rawSelector: spec.nodeName=node-1 }
    labelSelector: { rawSelector: tier=web }
---
apiVersion: authorization.k8s.io/v1
kind: LocalSubjectAccessReview
metadata: { namespace: default }
spec:
  user: shopper
  resourceAttributes: { namespace: default, verb: get, resource: secrets }
---
apiVersion: authorization.k8s.io/v1
kind: SelfSubjectRulesReview
spec: { namespace: shop }
