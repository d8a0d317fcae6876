apiVersion: internal.apiserver.k8s.io/v1alpha1
kind: StorageVersion
metadata: { name: example.com.widgets, labels: { team: platform } }
spec: {}
status:
  commonEncodingVersion: example.com/v1
  storageVersions:
    - apiServerID: server-a
      encodingVersion: example.com/v1
      decodableVersions: [example.com/v1, example.com/v2]
      servedVersions: [example.com/v2]
    - { apiServerID: server-b, encodingVersion: example.com/v1, decodableVersions: [example.com/v1] }
  conditions: [{ type: AllEncodingVersionsEqual, status: "True", reason: Agreed, message: Both servers agree }]
