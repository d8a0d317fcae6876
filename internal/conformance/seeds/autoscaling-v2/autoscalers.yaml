apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: plain }
spec:
  scaleTargetRef: { apiVersion: v1, kind: ReplicationController, name: web }
  maxReplicas: 3
  behavior: { scaleDown: { selectPolicy: Disabled } }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: checkout, labels: { app: shop } }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: checkout }
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - { type: Resource, resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } } }
    - type: ContainerResource
      containerResource: { name: memory, container: app, target: { type: AverageValue, averageValue: 1.5Gi } }
    - type: Pods
      pods:
        metric: { name: requests, selector: { matchLabels: { verb: GET } } }
        target: { type: AverageValue, averageValue: 500m }
    - type: Object
      object:
        describedObject: { apiVersion: networking.k8s.io/v1, kind: Ingress, name: shop }
        metric: { name: hits }
        target: { type: Value, value: 2k }
    - { type: External, external: { metric: { name: queue }, target: { type: AverageValue, averageValue: 30 } } }
  behavior:
    scaleUp:
      stabilizationWindowSeconds: 30
      selectPolicy: Min
      policies: [{ type: Pods, value: 2, periodSeconds: 60 }, { type: Percent, value: 50, periodSeconds: 1800 }]
    scaleDown: { stabilizationWindowSeconds: 3600, policies: [{ type: Pods, value: 1, periodSeconds: 300 }] }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: tolerant }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: StatefulSet, name: cache }
  maxReplicas: 5
  behavior: { scaleUp: { tolerance: 50m } }
