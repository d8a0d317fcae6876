apiVersion: v1
kind: ConfigMap
metadata: { name: settings }
data: { LOG_LEVEL: debug, app.toml: "port = 80" }
binaryData: { icon.png: iVBORw== }
---
apiVersion: v1
kind: ConfigMap
metadata: { name: settings-v2 }
immutable: true
data: { mode: fast }
binaryData: { blob: AAEC }
---
apiVersion: v1
kind: Secret
metadata: { name: opaque }
immutable: true
data: { one: b25l, two: dHdv }
stringData: { two: second, three: third }
---
apiVersion: v1
kind: Secret
metadata: { name: certificate }
type: kubernetes.io/tls
data: { tls.crt: Y2VydA== }
stringData: { tls.key: placeholder }
---
apiVersion: v1
kind: Secret
metadata: { name: registry }
type: kubernetes.io/dockerconfigjson
stringData: { .dockerconfigjson: '{"auths":{}}' }
---
apiVersion: v1
kind: Secret
metadata: { name: old-registry }
type: kubernetes.io/dockercfg
data: { .dockercfg: e30= }
---
apiVersion: v1
kind: Secret
metadata: { name: login }
type: kubernetes.io/basic-auth
stringData: { username: robot }
---
apiVersion: v1
kind: Secret
metadata: { name: deploy-key }
type: kubernetes.io/ssh-auth
data: { ssh-privatekey: a2V5 }
---
apiVersion: v1
kind: Secret
metadata:
  name: robot-token
  annotations: { kubernetes.io/service-account.name: robot }
type: kubernetes.io/service-account-token
---
apiVersion: v1
kind: ServiceAccount
metadata: { name: robot }
automountServiceAccountToken: false
imagePullSecrets: [{ name: registry }]
secrets: [{ name: robot-token, kind: Secret, namespace: shop }]
