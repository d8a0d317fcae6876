apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: { name: coordinated }
spec: { holderIdentity: first, preferredHolder: second, strategy: OldestEmulationVersion, leaseDurationSeconds: 15 }
