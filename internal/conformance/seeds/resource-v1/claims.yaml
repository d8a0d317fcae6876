apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: { name: gpu.example.com, labels: { team: platform } }
spec:
  selectors: [{ cel: { expression: 'device.driver == "gpu.example.com"' } }]
  config: [{ opaque: { driver: gpu.example.com, parameters: { sharing: { slices: 4 } } } }]
  extendedResourceName: example.com/gpu
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: { name: training, labels: { app: trainer } }
spec:
  devices:
    requests:
      - name: gpus
        exactly:
          deviceClassName: gpu.example.com
          allocationMode: ExactCount
          count: 2
          adminAccess: false
          selectors: [{ cel: { expression: 'device.attributes["gpu.example.com"].model == "large"' } }]
      - { name: links, exactly: { deviceClassName: link.example.com, allocationMode: All } }
    constraints: [{ requests: [gpus, links], matchAttribute: example.com/numaNode }]
    config: [{ requests: [gpus], opaque: { driver: GPU.example.com, parameters: { mode: exclusive } } }]
status:
  allocation:
    devices:
      results: [{ request: gpus, driver: gpu.example.com, pool: rack-1/node-a, device: gpu-0 }]
      config:
        [{ source: FromClaim, requests: [gpus], opaque: { driver: gpu.example.com, parameters: { mode: exclusive } } }]
    nodeSelector: { nodeSelectorTerms: [{ matchFields: [{ key: metadata.name, operator: In, values: [node-a] }] }] }
  reservedFor: [{ resource: pods, name: trainer-0, uid: 7c1f0a52-90d4-4a0e-8d3b-5e6f7a8b9c0d }]
  devices:
    - driver: gpu.example.com
      pool: rack-1/node-a
      device: gpu-0
      data: { firmware: "5.1" }
      conditions: [{ type: Ready, status: "True", reason: Up, message: Up, lastTransitionTime: "2025-03-04T05:06:07Z" }]
      networkData: { interfaceName: net1, hardwareAddress: "02:00:00:00:00:01", ips: [192.0.2.5/24, "2001:db8::5/64"] }
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: { name: any-accelerator }
spec:
  devices:
    requests:
      - name: accelerator
        firstAvailable:
          - { name: large, deviceClassName: gpu.example.com, tolerations: [{ key: example.com/hot, operator: Exists }] }
          - { name: small, deviceClassName: tpu.example.com, count: 4, capacity: { requests: { memory: 1Gi } } }
      - name: link
        exactly:
          deviceClassName: link.example.com
          tolerations: [{ key: upkeep, value: planned, effect: NoExecute, tolerationSeconds: 60 }]
    config: [{ requests: [accelerator/small], opaque: { driver: tpu.example.com, parameters: {} } }]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: { name: one-gpu }
spec:
  metadata: { labels: { app: trainer }, annotations: { example.com/note: one each } }
  spec:
    devices:
      requests:
        - { name: gpu, exactly: { deviceClassName: gpu.example.com } }
      constraints: [{ matchAttribute: example.com/numaNode }]
