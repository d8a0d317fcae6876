apiVersion: v1
kind: ConfigMap
metadata: { name: settings }
data: { currency: EUR }
---
apiVersion: v1
kind: Service
metadata: { name: payments }
spec: { type: ExternalName, externalName: payments.example.com }
