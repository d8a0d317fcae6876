apiVersion: v1
kind: ResourceQuota
metadata: { name: objects, namespace: default }
spec:
  hard: { services: "5" }
