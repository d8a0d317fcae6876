apiVersion: storagemigration.k8s.io/v1alpha1
kind: StorageVersionMigration
metadata: { name: widgets, labels: { team: platform } }
spec:
  resource: { group: example.com, version: v1, resource: widgets }
  continueToken: page-2
status:
  resourceVersion: "42"
  conditions:
    - { type: Running, status: "True", reason: Started, message: Under way, lastUpdateTime: "2025-03-04T05:06:07Z" }
    - { type: Succeeded, status: "False", reason: Pending, lastUpdateTime: "2025-03-04T05:06:07Z" }
