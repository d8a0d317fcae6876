apiVersion: resource.k8s.io/v1beta2
kind: ResourceSlice
metadata: { name: node-a-gpus }
spec:
  driver: gpu.example.com
  nodeName: node-a
  pool: { name: rack-1/node-a, generation: 3, resourceSliceCount: 2 }
  devices:
    - name: gpu-0
      attributes:
        model: { string: large }
        example.com/numaNode: { int: 0 }
        healthy: { bool: false }
        firmware: { version: 5.1.0-rc.2+build.7 }
      capacity: { memory: { value: 80Gi } }
    - name: gpu-1
      attributes: { model: { string: small } }
