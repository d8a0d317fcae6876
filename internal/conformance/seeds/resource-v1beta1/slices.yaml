apiVersion: resource.k8s.io/v1beta1
kind: ResourceSlice
metadata: { name: node-a-gpus }
spec:
  driver: gpu.example.com
  nodeName: node-a
  pool: { name: rack-1/node-a, generation: 3, resourceSliceCount: 2 }
  devices:
    - name: gpu-0
      basic:
        attributes:
          model: { string: large }
          example.com/numaNode: { int: 0 }
          healthy: { bool: false }
          firmware: { version: 5.1.0-rc.2+build.7 }
        capacity: { memory: { value: 80Gi } }
    - name: gpu-1
      basic:
        attributes: { model: { string: small } }
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceSlice
metadata: { name: rack-links }
spec:
  driver: link.example.com
  nodeSelector: { nodeSelectorTerms: [{ matchExpressions: [{ key: example.com/rack, operator: In, values: [one] }] }] }
  pool: { name: rack-1, resourceSliceCount: 1 }
  devices:
    - name: link-0
      basic:
        allowMultipleAllocations: true
        capacity:
          bandwidth: { value: 100G, requestPolicy: { default: 2G, validRange: { min: 1G, max: 10G, step: 1G } } }
          lanes: { value: 8, requestPolicy: { default: 2, validValues: [1, 2, 4] } }
        taints: [{ key: upkeep, value: planned, effect: NoSchedule, timeAdded: "2025-03-04T05:06:07Z" }]
        bindsToNode: true
        bindingConditions: [example.com/attached]
        bindingFailureConditions: [example.com/failed]
