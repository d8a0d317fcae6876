apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: { name: counted.example.com }
spec: { nodeAllocatableUpdatePeriodSeconds: 60, seLinuxMount: true }
