apiVersion: resource.k8s.io/v1beta1
kind: ResourceSlice
metadata: { name: partitions }
spec:
  driver: cards.example.com
  pool: { name: rack-1, resourceSliceCount: 1 }
  perDeviceNodeSelection: true
  sharedCounters: [{ name: card-0, counters: { memory: { value: 80Gi }, cores: { value: "8" } } }]
  devices:
    - name: half
      basic:
        nodeName: node-1
        consumesCounters: [{ counterSet: card-0, counters: { memory: { value: 40Gi } } }]
        taints: [{ key: example.com/hot, value: very, effect: NoSchedule, timeAdded: "2025-01-01T00:00:00Z" }]
    - name: whole
      basic:
        nodeSelector: { nodeSelectorTerms: [{ matchExpressions: [{ key: rack, operator: In, values: [one] }] }] }
        consumesCounters: [{ counterSet: card-0, counters: { memory: { value: 80Gi }, cores: { value: "8" } } }]
    - name: remote
      basic:
        allNodes: true
---
apiVersion: resource.k8s.io/v1beta1
kind: ResourceSlice
metadata: { name: shares }
spec:
  driver: cards.example.com
  pool: { name: rack-1, resourceSliceCount: 1 }
  nodeName: node-1
  devices:
    - name: link
      basic:
        allowMultipleAllocations: true
        bindsToNode: true
        bindingConditions: [example.com/attached]
        bindingFailureConditions: [example.com/lost]
        capacity:
          bandwidth: { value: "100", requestPolicy: { default: "10", validRange: { min: "10", max: "50", step: "5" } } }
          lanes: { value: "16", requestPolicy: { default: "4", validValues: ["1", "4", "8"] } }
