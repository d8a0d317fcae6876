apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce, ReadOnlyMany]
  resources: { requests: { storage: 10Gi }, limits: { storage: 20Gi } }
  selector:
    matchLabels: { tier: fast }
    matchExpressions: [{ key: zone, operator: In, values: [a] }]
  storageClassName: fast
  volumeAttributesClassName: gold
  volumeMode: Block
  volumeName: local
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: restored
  annotations: { volume.beta.kubernetes.io/storage-class: fast }
spec:
  accessModes: [ReadWriteOncePod]
  resources: { requests: { storage: 1Gi } }
  dataSource: { apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: cloned }
spec:
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 1Gi } }
  storageClassName: ""
  dataSource: { kind: PersistentVolumeClaim, name: data }
  dataSourceRef: { kind: PersistentVolumeClaim, name: data }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: populated }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
  dataSourceRef: { apiGroup: images.example.com, kind: DiskImage, name: base }
