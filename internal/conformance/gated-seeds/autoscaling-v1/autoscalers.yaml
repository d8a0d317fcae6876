apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  name: packers
  annotations:
    autoscaling.alpha.kubernetes.io/metrics: '[{"type":"External","external":{"metricName":"open_orders","targetValue":"5"}}]'
    autoscaling.alpha.kubernetes.io/behavior: '{"ScaleUp":{"Tolerance":"50m","Policies":[{"Type":"Pods","Value":2,"PeriodSeconds":30}]}}'
spec: { scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: packer }, minReplicas: 0, maxReplicas: 8 }
