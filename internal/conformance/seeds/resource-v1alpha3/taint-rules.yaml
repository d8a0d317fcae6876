apiVersion: resource.k8s.io/v1alpha3
kind: DeviceTaintRule
metadata: { name: upkeep }
spec:
  deviceSelector:
    deviceClassName: gpu.example.com
    driver: gpu.example.com
    pool: rack-1/node-a
    device: gpu-0
    selectors: [{ cel: { expression: 'device.driver == "gpu.example.com"' } }]
  taint: { key: example.com/upkeep, value: planned, effect: NoExecute, timeAdded: "2025-03-04T05:06:07Z" }
