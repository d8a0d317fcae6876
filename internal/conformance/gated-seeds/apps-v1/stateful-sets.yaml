apiVersion: apps/v1
kind: StatefulSet
metadata: { name: tills }
spec:
  serviceName: tills
  selector: { matchLabels: { app: till } }
  updateStrategy: { type: RollingUpdate, rollingUpdate: { partition: 1, maxUnavailable: 30% } }
  template:
    metadata: { labels: { app: till } }
    spec:
      containers: [{ name: till, image: "example.com/till:1", volumeMounts: [{ name: prices, mountPath: /prices }] }]
      volumes: [{ name: prices, image: { reference: "example.com/prices:1" } }]
