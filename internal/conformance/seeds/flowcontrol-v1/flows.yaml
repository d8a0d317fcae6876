apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata: { name: shop-batch }
spec:
  priorityLevelConfiguration: { name: shop-queued }
  matchingPrecedence: 2
  distinguisherMethod: { type: ByNamespace }
  rules:
    - subjects:
        - { kind: ServiceAccount, serviceAccount: { namespace: shop, name: "*" } }
        - { kind: ServiceAccount, serviceAccount: { namespace: shop, name: importer } }
        - { kind: User, user: { name: reporter } }
      resourceRules:
        - { verbs: [get, list], apiGroups: ["", apps], resources: [pods, deployments/scale], namespaces: [shop, depot] }
        - { verbs: ["*"], apiGroups: ["*"], resources: ["*"], clusterScope: true }
    - subjects: [{ kind: Group, group: { name: shop-probes } }]
      nonResourceRules:
        - { verbs: [get], nonResourceURLs: [/healthz, /livez/*, /] }
        - { verbs: ["*"], nonResourceURLs: ["*"] }
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: FlowSchema
metadata: { name: shop-idle }
spec:
  priorityLevelConfiguration: { name: shop-strict }
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata: { name: shop-queued }
spec:
  type: Limited
  limited:
    nominalConcurrencyShares: 10
    lendablePercent: 25
    borrowingLimitPercent: 150
    limitResponse:
      type: Queue
      queuing: { queues: 1024, handSize: 6, queueLengthLimit: 20 }
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata: { name: shop-default }
spec:
  type: Limited
  limited:
    limitResponse: { type: Queue, queuing: {} }
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata: { name: shop-strict }
spec:
  type: Limited
  limited:
    nominalConcurrencyShares: 0
    limitResponse: { type: Reject }
