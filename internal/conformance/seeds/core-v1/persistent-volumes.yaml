apiVersion: v1
kind: PersistentVolume
metadata: { name: host-path }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  hostPath: { path: /, type: Directory }
  persistentVolumeReclaimPolicy: Delete
  storageClassName: manual
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: nfs }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  nfs: { server: files.example.com, path: /exports/shop, readOnly: true }
  mountOptions: [hard]
  persistentVolumeReclaimPolicy: Recycle
  claimRef: { namespace: shop, name: data }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: local }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /dev/disk/by-id/one, fsType: xfs }
  volumeMode: Block
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{ key: failure-domain.beta.kubernetes.io/zone, operator: In, values: [a] }]
          matchFields: [{ key: metadata.name, operator: In, values: [rack1] }]
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: csi }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  csi:
    driver: Disk.example.com
    volumeHandle: vol-1
    volumeAttributes: { tier: fast }
    controllerPublishSecretRef: { name: disk, namespace: storage }
    nodeExpandSecretRef: { name: disk, namespace: storage }
    nodePublishSecretRef: { name: disk, namespace: storage }
    nodeStageSecretRef: { name: disk, namespace: storage }
  volumeAttributesClassName: gold
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: csi-expandable }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  csi: { driver: disk.example.com, volumeHandle: vol-2, controllerExpandSecretRef: { name: disk, namespace: storage } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: iscsi }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  iscsi:
    targetPortal: 192.0.2.3:3260
    iqn: iqn.2026-03.com.example:shelf.one
    initiatorName: eui.0123456789ABCDEF
    lun: 1
    chapAuthSession: true
    secretRef: { name: chap, namespace: storage }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: gce }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  gcePersistentDisk: { pdName: data, partition: 1 }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: aws }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  awsElasticBlockStore: { volumeID: vol-0a, partition: 2 }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: gluster }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  glusterfs: { endpoints: gluster, endpointsNamespace: storage, path: data }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: flocker }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  flocker: { datasetName: data }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: rbd }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  rbd: { monitors: ["192.0.2.4:6789"], image: data, secretRef: { name: ceph } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: quobyte }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  quobyte: { registry: "one.example.com:7861,[2001:db8::4]:7861", volume: data, tenant: retail }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: cephfs }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  cephfs: { monitors: ["192.0.2.4:6789"], path: /shop }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: cinder }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  cinder: { volumeID: data, secretRef: { name: cinder, namespace: storage } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: fc }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  fc: { targetWWNs: ["5001438000000001"], lun: 3 }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: fc-by-id }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  fc: { wwids: ["3600000000000001"] }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: flex }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  flexVolume: { driver: example.com/lvm, options: { example.com/group: data } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: azure-file }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  azureFile: { secretName: share, secretNamespace: storage, shareName: data }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: azure-disk }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  azureDisk: { diskName: data, diskURI: /subscriptions/one/disks/data, kind: Managed, cachingMode: None }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: azure-blob }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  azureDisk: { diskName: data, diskURI: "https://disks.example.com/data.vhd" }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: vsphere }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  vsphereVolume: { volumePath: "[store] data.vmdk" }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: photon }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  photonPersistentDisk: { pdID: data }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: portworx }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  portworxVolume: { volumeID: data }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: scaleio }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  scaleIO: { gateway: "https://gateway.example.com", system: one, volumeName: data, secretRef: { name: gateway } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: storageos }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  storageos: { volumeName: data, volumeNamespace: shop, secretRef: { name: api, namespace: storage } }
