apiVersion: coordination.k8s.io/v1alpha2
kind: LeaseCandidate
metadata: { name: shop-0 }
spec: { leaseName: leader, binaryVersion: 1.32.1, emulationVersion: 1.32.0, strategy: OldestEmulationVersion }
---
apiVersion: coordination.k8s.io/v1alpha2
kind: LeaseCandidate
metadata: { name: shop-1 }
spec: { leaseName: leader, binaryVersion: 2.0.0, strategy: example.com/nearest }
