apiVersion: v1
kind: Pod
metadata: { name: restarts-and-signals }
spec:
  os: { name: linux }
  hostnameOverride: till.example.com
  restartPolicy: Never
  initContainers:
    - name: migrate
      image: example.com/migrate:1
      restartPolicy: OnFailure
      restartPolicyRules: [{ action: Restart, exitCodes: { operator: NotIn, values: [0, 3] } }]
    - name: proxy
      image: example.com/proxy:1
      restartPolicy: Always
      lifecycle: { stopSignal: SIGRTMIN+3, preStop: { sleep: { seconds: 0 } } }
  containers:
    - name: shop
      image: example.com/shop:1
      restartPolicy: Never
      restartPolicyRules: [{ action: Restart, exitCodes: { operator: In, values: [42] } }]
      lifecycle: { stopSignal: SIGQUIT }
      env:
        [{ name: MODE, valueFrom: { fileKeyRef: { volumeName: settings, path: shop.env, key: MODE, optional: true } } }]
  volumes: [{ name: settings, emptyDir: {} }]
---
apiVersion: v1
kind: Pod
metadata: { name: windows-signal }
spec:
  os: { name: windows }
  containers: [{ name: shop, image: "example.com/shop:1", lifecycle: { stopSignal: SIGKILL } }]
---
apiVersion: v1
kind: Pod
metadata: { name: certificates }
spec:
  serviceAccountName: shop
  securityContext: { seLinuxChangePolicy: MountOption }
  containers:
    - name: shop
      image: example.com/shop:1
      volumeMounts: [{ name: identity, mountPath: /run/identity }, { name: models, mountPath: /models, subPath: small }]
  volumes:
    - { name: models, image: { reference: "example.com/models:2" } }
    - name: identity
      projected:
        sources:
          - podCertificate:
              {
                signerName: kubernetes.io/pods,
                keyType: RSA4096,
                maxExpirationSeconds: 7200,
                keyPath: key.pem,
                certificateChainPath: chain.pem,
              }
          - podCertificate: { signerName: example.com/shop, keyType: ECDSAP256, credentialBundlePath: all.pem }
---
apiVersion: v1
kind: Pod
metadata: { name: trust-bundles }
spec:
  hostUsers: false
  containers:
    - name: shop
      image: example.com/shop:1
      env: [{ name: "1 of 2", value: first }]
      securityContext: { procMount: Unmasked }
      resources: { requests: { cpu: 100m }, limits: { memory: 1Gi } }
      resizePolicy: [{ resourceName: memory, restartPolicy: RestartContainer }]
      volumeMounts: [{ name: trust, mountPath: /run/trust }, { name: models, mountPath: /models }]
  volumes:
    - { name: models, image: { reference: example.com/models, pullPolicy: Never } }
    - name: trust
      projected:
        sources:
          - clusterTrustBundle: { name: "example.com:shop:roots", path: shop.pem, optional: true }
          - clusterTrustBundle: { name: public-roots, path: public.pem }
          - clusterTrustBundle:
              signerName: example.com/till
              labelSelector:
                { matchLabels: { stage: live }, matchExpressions: [{ key: zone, operator: In, values: [a] }] }
              path: till/roots.pem
          - configMap: { name: more-roots, items: [{ key: extra, path: extra.pem }] }
