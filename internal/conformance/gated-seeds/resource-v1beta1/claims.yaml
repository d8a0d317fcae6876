apiVersion: resource.k8s.io/v1beta1
kind: ResourceClaim
metadata: { name: shares }
spec:
  devices:
    requests:
      - {
          name: link,
          deviceClassName: cards,
          capacity: { requests: { bandwidth: "20" } },
          tolerations: [{ key: example.com/hot, operator: Exists }],
        }
      - name: spare
        firstAvailable: [{ name: fast, deviceClassName: cards, capacity: { requests: { example.com/lanes: "4" } } }]
    constraints: [{ requests: [link, spare], distinctAttribute: example.com/port }]
---
apiVersion: resource.k8s.io/v1beta1
kind: DeviceClass
metadata: { name: cards }
spec:
  extendedResourceName: example.com/card
  selectors: [{ cel: { expression: device.allowMultipleAllocations } }]
