apiVersion: apps/v1
kind: Deployment
metadata: { name: rolling, labels: { app: shop } }
spec:
  replicas: 3
  minReadySeconds: 10
  progressDeadlineSeconds: 300
  revisionHistoryLimit: 4
  strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 30%, maxUnavailable: 0 } }
  selector:
    matchLabels: { app: shop }
    matchExpressions: [{ key: tier, operator: In, values: [web, api] }, { key: canary, operator: DoesNotExist }]
  template:
    metadata: { labels: { app: shop, tier: web }, annotations: { example.com/scrape: "true" } }
    spec:
      containers:
        - name: shop
          image: example.com/shop:1
          ports: [{ name: http, containerPort: 8080 }]
          env: [{ name: MODE, value: live }]
          readinessProbe: { httpGet: { path: /ready, port: http } }
          resources: { requests: { cpu: 100m }, limits: { cpu: 1, memory: 256Mi } }
          volumeMounts: [{ name: settings, mountPath: /etc/shop }]
      volumes: [{ name: settings, configMap: { name: settings } }]
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: recreated }
spec:
  paused: true
  strategy: { type: Recreate }
  selector: { matchLabels: { app: ledger } }
  template:
    metadata: { labels: { app: ledger } }
    spec:
      hostNetwork: true
      containers: [{ name: ledger, image: example.com/ledger, ports: [{ containerPort: 7000 }] }]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: { name: shop-a1 }
spec:
  replicas: 2
  minReadySeconds: 3
  selector: { matchExpressions: [{ key: app, operator: Exists }] }
  template:
    metadata: { labels: { app: shop } }
    spec: { containers: [{ name: shop, image: "example.com/shop:1" }] }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: database }
spec:
  serviceName: database
  replicas: 3
  minReadySeconds: 5
  revisionHistoryLimit: 3
  podManagementPolicy: Parallel
  ordinals: { start: 1 }
  updateStrategy: { type: RollingUpdate, rollingUpdate: { partition: 1 } }
  persistentVolumeClaimRetentionPolicy: { whenDeleted: Delete, whenScaled: Retain }
  selector: { matchLabels: { app: database } }
  template:
    metadata: { labels: { app: database } }
    spec:
      containers:
        - name: database
          image: example.com/database:9
          volumeMounts: [{ name: data, mountPath: /var/lib/data }, { name: scratch, mountPath: /tmp }]
      volumes: [{ name: scratch, emptyDir: {} }]
  volumeClaimTemplates:
    - metadata: { name: data, labels: { app: database } }
      spec: { accessModes: [ReadWriteOnce], storageClassName: fast, resources: { requests: { storage: 10Gi } } }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: queue }
spec:
  updateStrategy: { type: OnDelete }
  selector: { matchLabels: { app: queue } }
  template:
    metadata: { labels: { app: queue } }
    spec: { containers: [{ name: queue, image: "example.com/queue:1" }] }
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: logs }
spec:
  minReadySeconds: 2
  revisionHistoryLimit: 5
  updateStrategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 10%, maxUnavailable: 0 } }
  selector: { matchLabels: { app: logs } }
  template:
    metadata: { labels: { app: logs } }
    spec:
      tolerations: [{ operator: Exists }]
      containers:
        [{ name: logs, image: "example.com/logs:1", volumeMounts: [{ name: logs, mountPath: /logs, readOnly: true }] }]
      volumes: [{ name: logs, hostPath: { path: /var/log, type: Directory } }]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: firmware }
spec:
  updateStrategy: { type: OnDelete }
  selector: { matchLabels: { app: firmware } }
  template:
    metadata: { labels: { app: firmware } }
    spec: { containers: [{ name: firmware, image: "example.com/firmware:1" }] }
---
apiVersion: apps/v1
kind: ControllerRevision
metadata: { name: database-a1 }
revision: 2
data: { spec: { template: { metadata: { labels: { app: database } } } } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: annotated, annotations: { deprecated.deployment.rollback.to: "2" } }
spec:
  selector: { matchLabels: { app: till } }
  template:
    metadata:
      labels: { app: till, revision: a1 }
      annotations:
        container.apparmor.security.beta.kubernetes.io/till: runtime/default
        seccomp.security.alpha.kubernetes.io/pod: localhost/till.json
    spec:
      hostNetwork: true
      securityContext:
        appArmorProfile: { type: RuntimeDefault }
        seccompProfile: { type: Localhost, localhostProfile: till.json }
      topologySpreadConstraints:
        - {
            maxSkew: 1,
            topologyKey: zone,
            whenUnsatisfiable: DoNotSchedule,
            labelSelector: {},
            matchLabelKeys: [revision],
          }
      containers: [{ name: till, image: example.com/till, ports: [{ containerPort: 8080 }] }]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: counted, annotations: { deprecated.daemonset.template.generation: "3" } }
spec:
  selector: { matchLabels: { app: counter } }
  template:
    metadata: { labels: { app: counter } }
    spec: { containers: [{ name: counter, image: "example.com/counter:1" }] }
