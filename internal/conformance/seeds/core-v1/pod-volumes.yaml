apiVersion: v1
kind: Pod
metadata: { name: configuration-volumes }
spec:
  containers:
    - name: shop
      image: example.com/shop:1
      volumeMounts:
        - { name: settings, mountPath: /etc/shop/shop.ini, subPath: conf/shop.ini }
        - { name: keys, mountPath: /etc/keys, readOnly: true, recursiveReadOnly: IfPossible, mountPropagation: None }
        - { name: scratch, mountPath: /var/log/shop, subPathExpr: $(POD), mountPropagation: HostToContainer }
  volumes:
    - { name: implied }
    - { name: scratch, emptyDir: { medium: Memory, sizeLimit: 64Mi } }
    - name: settings
      configMap:
        { name: settings, defaultMode: 288, optional: true, items: [{ key: shop.ini, path: conf/shop.ini, mode: 256 }] }
    - name: keys
      secret: { secretName: keys, optional: false, items: [{ key: api-key, path: api }] }
    - name: about
      downwardAPI:
        items:
          - { path: labels, fieldRef: { fieldPath: metadata.labels }, mode: 292 }
          - { path: cores, resourceFieldRef: { containerName: shop, resource: limits.cpu, divisor: "1" } }
---
apiVersion: v1
kind: Pod
metadata: { name: projected-volume }
spec:
  serviceAccountName: shop
  containers: [{ name: shop, image: "example.com/shop:1", volumeMounts: [{ name: bundle, mountPath: /run/bundle }] }]
  volumes:
    - name: bundle
      projected:
        defaultMode: 420
        sources:
          - serviceAccountToken: { audience: vault, expirationSeconds: 1200, path: token }
          - configMap: { name: trust, items: [{ key: ca.crt, path: ca.crt }] }
          - secret: { name: keys, optional: true, items: [{ key: api-key, path: keys/api, mode: 256 }] }
          - downwardAPI: { items: [{ path: namespace, fieldRef: { fieldPath: metadata.namespace } }] }
---
apiVersion: v1
kind: Pod
metadata: { name: claimed-volumes }
spec:
  containers:
    - name: database
      image: example.com/database:9
      volumeMounts: [{ name: cache, mountPath: /cache }, { name: vault, mountPath: /vault }]
      volumeDevices: [{ name: disk, devicePath: /dev/data }]
  volumes:
    - { name: disk, persistentVolumeClaim: { claimName: disk, readOnly: true } }
    - name: vault
      csi:
        {
          driver: vault.example.com,
          readOnly: true,
          fsType: ext4,
          volumeAttributes: { role: shop },
          nodePublishSecretRef: { name: vault },
        }
    - name: cache
      ephemeral:
        volumeClaimTemplate:
          metadata: { labels: { app: shop }, annotations: { example.com/backup: never } }
          spec:
            accessModes: [ReadWriteOnce]
            storageClassName: fast
            volumeMode: Filesystem
            selector: { matchLabels: { speed: high } }
            resources: { requests: { storage: 5Gi } }
            dataSource: { apiGroup: example.com, kind: Snapshot, name: warm }
            dataSourceRef: { apiGroup: example.com, kind: Snapshot, name: warm }
---
apiVersion: v1
kind: Pod
metadata: { name: network-volumes }
spec:
  containers: [{ name: shop, image: "example.com/shop:1" }]
  volumes:
    - { name: nfs, nfs: { server: files.example.com, path: /exports/shop, readOnly: true } }
    - { name: gluster, glusterfs: { endpoints: gluster, path: shop } }
    - name: ceph
      cephfs:
        { monitors: ["192.0.2.1:6789"], path: /shop, user: shop, secretFile: /etc/ceph/shop, secretRef: { name: ceph } }
    - { name: rbd, rbd: { monitors: ["192.0.2.1:6789"], image: shop, fsType: xfs, secretRef: { name: ceph } } }
    - name: iscsi
      iscsi:
        targetPortal: 192.0.2.2:3260
        portals: ["192.0.2.3:3260"]
        iqn: iqn.2020-01.com.example:shop
        initiatorName: iqn.2020-01.com.example:node
        lun: 3
        chapAuthDiscovery: true
        chapAuthSession: true
        secretRef: { name: chap }
    - { name: fibre, fc: { targetWWNs: ["50060e8010000001"], lun: 2, fsType: ext4 } }
    - { name: fibre-by-id, fc: { wwids: ["3600a0b800000001"] } }
    - {
        name: quobyte,
        quobyte: { registry: "files.example.com:7861", volume: shop, user: shop, group: shop, tenant: blue },
      }
---
apiVersion: v1
kind: Pod
metadata: { name: cloud-volumes }
spec:
  containers: [{ name: shop, image: "example.com/shop:1" }]
  volumes:
    - { name: aws, awsElasticBlockStore: { volumeID: vol-0123, partition: 1, fsType: ext4 } }
    - { name: gce, gcePersistentDisk: { pdName: shop, partition: 2, readOnly: true } }
    - { name: azure-blob, azureDisk: { diskName: shop, diskURI: "https://disks.example.com/vhds/shop.vhd" } }
    - name: azure-managed
      azureDisk:
        {
          kind: Managed,
          cachingMode: ReadOnly,
          diskName: shop,
          diskURI: /subscriptions/1/resourceGroups/shop/disks/shop,
        }
    - { name: azure-file, azureFile: { secretName: azure, shareName: shop } }
    - { name: cinder, cinder: { volumeID: shop, secretRef: { name: cinder } } }
    - { name: vsphere, vsphereVolume: { volumePath: "[store] shop.vmdk", storagePolicyName: gold } }
    - { name: photon, photonPersistentDisk: { pdID: shop } }
---
apiVersion: v1
kind: Pod
metadata: { name: plugin-volumes }
spec:
  containers: [{ name: shop, image: "example.com/shop:1" }]
  volumes:
    - { name: host, hostPath: { path: /var/lib/shop } }
    - { name: git, gitRepo: { repository: "https://example.com/shop.git", revision: main, directory: source } }
    - { name: flex, flexVolume: { driver: example.com/flex, options: { size: large }, secretRef: { name: flex } } }
    - { name: flocker, flocker: { datasetName: shop } }
    - { name: portworx, portworxVolume: { volumeID: shop } }
    - {
        name: scale,
        scaleIO: { gateway: "https://gateway.example.com", system: main, volumeName: shop, secretRef: { name: scale } },
      }
    - { name: storageos, storageos: { volumeName: shop, volumeNamespace: blue, secretRef: { name: storageos } } }
