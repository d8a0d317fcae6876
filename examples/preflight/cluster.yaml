# What a platform team has set up.
apiVersion: v1
kind: Namespace
metadata:
  name: store
  labels: { pod-security.kubernetes.io/enforce: baseline }
---
apiVersion: v1
kind: ResourceQuota
metadata: { name: compute, namespace: store }
spec:
  hard: { requests.memory: 2Gi }
