# Each object is valid, and the deploy does not come up.
apiVersion: v1
kind: ConfigMap
metadata: { name: settings, namespace: store }
data: { currency: EUR }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: web, namespace: store }
spec:
  replicas: 3
  selector:
    matchLabels: { app: web }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers:
        - name: web
          image: example.com/web:1
          resources:
            requests: { memory: 1Gi }
          env:
            - name: CURRENCY
              valueFrom:
                configMapKeyRef: { name: settings, key: curency }
