apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: packers }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: packer }
  minReplicas: 0
  maxReplicas: 8
  metrics:
    [{ type: External, external: { metric: { name: open_orders }, target: { type: AverageValue, averageValue: "5" } } }]
  behavior: { scaleUp: { tolerance: 50m }, scaleDown: { tolerance: "0.2" } }
