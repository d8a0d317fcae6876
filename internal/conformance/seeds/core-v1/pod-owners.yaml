apiVersion: v1
kind: PodTemplate
metadata: { name: worker }
template:
  metadata: { labels: { app: worker }, annotations: { example.com/queue: orders } }
  spec:
    restartPolicy: Never
    containers: [{ name: worker, image: "example.com/worker:1", resources: { limits: { cpu: 500m } } }]
---
apiVersion: v1
kind: ReplicationController
metadata: { name: selected }
spec:
  replicas: 2
  minReadySeconds: 5
  selector: { app: shop }
  template:
    metadata: { labels: { app: shop, tier: web } }
    spec: { containers: [{ name: shop, image: "example.com/shop:1", ports: [{ containerPort: 80 }] }] }
---
apiVersion: v1
kind: ReplicationController
metadata: { name: selector-from-template }
spec:
  template:
    metadata: { labels: { app: shop } }
    spec: { containers: [{ name: shop, image: "example.com/shop:1" }] }
