apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 4
  template:
    spec:
      containers:
        - name: web
          env:
            - name: DEBUG
              $patch: delete
          resources:
            requests: { memory: 256Mi }
            limits: { memory: 512Mi }
