apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: example.com/Disk
parameters: { type: ssd, csi.storage.k8s.io/fstype: xfs }
reclaimPolicy: Retain
volumeBindingMode: WaitForFirstConsumer
allowVolumeExpansion: true
mountOptions: [discard]
allowedTopologies:
  - matchLabelExpressions:
      - { key: topology.kubernetes.io/zone, values: [a, b] }
      - { key: example.com/rack, values: [one] }
  - matchLabelExpressions: [{ key: topology.kubernetes.io/zone, values: [b, a] }]
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: manual }
provisioner: kubernetes.io/no-provisioner
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: { name: disk.example.com }
spec:
  attachRequired: false
  podInfoOnMount: true
  fsGroupPolicy: File
  requiresRepublish: true
  seLinuxMount: true
  storageCapacity: true
  volumeLifecycleModes: [Persistent, Ephemeral]
  tokenRequests: [{ audience: vault, expirationSeconds: 3600 }, { audience: "" }]
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: { name: files.example.com }
spec: {}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: { name: rack1 }
spec:
  drivers:
    - name: disk.example.com
      nodeID: node-1
      allocatable: { count: 16 }
      topologyKeys: [topology.kubernetes.io/zone, example.com/rack]
    - { name: files.example.com, nodeID: rack1 }
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: { name: fast-a }
storageClassName: fast
capacity: 2Ti
maximumVolumeSize: 500Gi
nodeTopology:
  matchLabels: { topology.kubernetes.io/zone: a }
  matchExpressions: [{ key: example.com/rack, operator: NotIn, values: [two] }]
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: { name: by-name }
spec:
  attacher: disk.example.com
  nodeName: rack1
  source: { persistentVolumeName: csi }
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: { name: inline }
spec:
  attacher: disk.example.com
  nodeName: rack1
  source:
    inlineVolumeSpec:
      accessModes: [ReadWriteOnce]
      csi: { driver: disk.example.com, volumeHandle: vol-1 }
      persistentVolumeReclaimPolicy: Retain
      volumeMode: Filesystem
