apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: checkout, labels: { app: shop } }
spec:
  minAvailable: 2
  selector:
    matchLabels: { app: checkout }
    matchExpressions: [{ key: tier, operator: NotIn, values: [canary] }]
  unhealthyPodEvictionPolicy: AlwaysAllow
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: everything }
spec: { maxUnavailable: 25%, selector: {} }
status: { currentHealthy: 3, desiredHealthy: 2, disruptionsAllowed: 1, expectedPods: 3 }
