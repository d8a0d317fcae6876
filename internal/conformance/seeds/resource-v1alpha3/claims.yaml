apiVersion: resource.k8s.io/v1alpha3
kind: DeviceClass
metadata: { name: gpu.example.com, labels: { team: platform } }
spec:
  selectors: [{ cel: { expression: 'device.driver == "gpu.example.com"' } }]
  config: [{ opaque: { driver: gpu.example.com, parameters: { sharing: { slices: 4 } } } }]
---
apiVersion: resource.k8s.io/v1alpha3
kind: ResourceClaim
metadata: { name: training, labels: { app: trainer } }
spec:
  devices:
    requests:
      - name: gpus
        deviceClassName: gpu.example.com
        allocationMode: ExactCount
        count: 2
        adminAccess: false
        selectors: [{ cel: { expression: 'device.attributes["gpu.example.com"].model == "large"' } }]
      - { name: links, deviceClassName: link.example.com, allocationMode: All }
    constraints: [{ requests: [gpus, links], matchAttribute: example.com/numaNode }]
    config: [{ requests: [gpus], opaque: { driver: GPU.example.com, parameters: { mode: exclusive } } }]
---
apiVersion: resource.k8s.io/v1alpha3
kind: ResourceClaimTemplate
metadata: { name: one-gpu }
spec:
  metadata: { labels: { app: trainer }, annotations: { example.com/note: one each } }
  spec:
    devices:
      requests:
        - { name: gpu, deviceClassName: gpu.example.com }
      constraints: [{ matchAttribute: example.com/numaNode }]
