apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: { name: leader, labels: { app: shop } }
spec:
  holderIdentity: shop-0
  leaseDurationSeconds: 15
  leaseTransitions: 3
  acquireTime: "2025-03-04T05:06:07.000001Z"
  renewTime: "2025-03-04T05:16:07.250000+01:00"
  strategy: OldestEmulationVersion
  preferredHolder: shop-1
