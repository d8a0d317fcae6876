apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: { name: plain }
spec:
  scaleTargetRef: { apiVersion: v1, kind: ReplicationController, name: web }
  maxReplicas: 3
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  name: checkout
  labels: { app: shop }
  annotations:
    autoscaling.alpha.kubernetes.io/conditions: '[{"type":"AbleToScale","status":"True"}]'
    autoscaling.alpha.kubernetes.io/behavior: '{"scaleUp":{"policies":[{"type":"Pods","value":2,"periodSeconds":60}]}}'
    autoscaling.alpha.kubernetes.io/metrics: >-
      [{"type":"Pods","pods":{"metricName":"requests","targetAverageValue":0.5,"selector":{"matchLabels":{"verb":"GET"}}}},
      {"type":"Object","object":{"target":{"kind":"Service","name":"shop"},"metricName":"hits","targetValue":"2k"}},
      {"type":"External","external":{"metricName":"queue","targetAverageValue":"30"}},
      {"type":"ContainerResource","containerResource":{"name":"cpu","container":"app","targetAverageUtilization":60}},
      {"type":"Resource","resource":{"name":"memory","targetAverageValue":"1.5Gi"}}]
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: checkout }
  minReplicas: 2
  maxReplicas: 20
  targetCPUUtilizationPercentage: 70
status: { currentReplicas: 2, desiredReplicas: 3 }
