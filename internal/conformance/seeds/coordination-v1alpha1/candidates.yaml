apiVersion: coordination.k8s.io/v1alpha1
kind: LeaseCandidate
metadata: { name: shop-0 }
spec:
  leaseName: leader
  binaryVersion: 1.31.1
  emulationVersion: 1.31.0
  preferredStrategies: [OldestEmulationVersion, example.com/nearest]
---
apiVersion: coordination.k8s.io/v1alpha1
kind: LeaseCandidate
metadata: { name: shop-1 }
spec: { leaseName: leader }
