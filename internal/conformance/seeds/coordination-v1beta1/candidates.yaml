apiVersion: coordination.k8s.io/v1beta1
kind: LeaseCandidate
metadata: { name: Shop_0, labels: { app: shop } }
spec:
  leaseName: leader
  binaryVersion: 1.34.1
  emulationVersion: 1.33.0-rc.1+build.5
  strategy: OldestEmulationVersion
  pingTime: "2025-03-04T05:06:07.000001Z"
  renewTime: "2025-03-04T05:06:08.000000Z"
---
apiVersion: coordination.k8s.io/v1beta1
kind: LeaseCandidate
metadata: { name: shop-1 }
spec: { leaseName: leader, binaryVersion: 2.0.0, strategy: example.com/nearest }
