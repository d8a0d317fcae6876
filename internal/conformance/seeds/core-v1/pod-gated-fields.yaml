# Fields behind feature gates that are off in 1.34. The server takes these Pods and drops the fields.
apiVersion: v1
kind: Pod
metadata: { name: gated-container-fields }
spec:
  serviceAccount: shop
  hostnameOverride: till.example.com
  os: { name: linux }
  containers:
    - name: shop
      image: example.com/shop:1
      restartPolicy: Never
      restartPolicyRules: [{ action: Restart, exitCodes: { operator: In, values: [42] } }]
      lifecycle: { stopSignal: SIGUSR1 }
---
apiVersion: v1
kind: Pod
metadata: { name: gated-volumes }
spec:
  containers:
    - name: shop
      image: example.com/shop:1
      volumeMounts: [{ name: identity, mountPath: /run/identity }]
  volumes:
    - name: identity
      projected:
        sources:
          - clusterTrustBundle: { signerName: example.com/shop, labelSelector: {}, path: trust.pem }
          - podCertificate: { signerName: example.com/shop, keyType: ED25519, credentialBundlePath: identity.pem }
---
apiVersion: v1
kind: Pod
metadata: { name: image-volume }
spec:
  containers:
    - { name: shop, image: "example.com/shop:1", volumeMounts: [{ name: catalogue, mountPath: /catalogue }] }
  volumes: [{ name: catalogue, image: { reference: "example.com/catalogue:1", pullPolicy: IfNotPresent } }]
---
apiVersion: v1
kind: Pod
metadata: { name: mixed-volumes }
spec:
  initContainers:
    - { name: fetch, image: "example.com/fetch:latest", volumeDevices: [{ name: disk, devicePath: /dev/disk }] }
  containers:
    - name: shop
      image: example.com/shop:1
      volumeMounts: [{ name: tools, mountPath: /tools }, { name: scratch, mountPath: /tmp }]
      volumeDevices: [{ name: disk, devicePath: /dev/disk }]
  volumes:
    - { name: tools, image: { reference: example.com/tools } }
    - { name: scratch }
    - name: disk
      ephemeral:
        volumeClaimTemplate:
          spec: { accessModes: [ReadWriteOnce], volumeMode: Block, resources: { requests: { storage: 1Gi } } }
