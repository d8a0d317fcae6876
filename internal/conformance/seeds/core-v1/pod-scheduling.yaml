apiVersion: v1
kind: Pod
metadata: { name: node-affinity }
spec:
  schedulerName: packer
  priorityClassName: important
  priority: 1000
  preemptionPolicy: Never
  runtimeClassName: sandbox
  overhead: { cpu: 100m, memory: 64Mi }
  schedulingGates: [{ name: example.com/budget }, { name: approved }]
  nodeSelector: { example.com/disk: fast }
  tolerations:
    - { key: example.com/dedicated, operator: Equal, value: shop, effect: NoSchedule }
    - { key: example.com/flaky, operator: Exists, effect: NoExecute, tolerationSeconds: 30 }
    - { key: spot, effect: PreferNoSchedule }
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - { key: topology.kubernetes.io/zone, operator: In, values: [north, south] }
              - { key: example.com/cores, operator: Gt, values: ["8"] }
              - { key: example.com/retired, operator: DoesNotExist }
          - matchFields: [{ key: metadata.name, operator: NotIn, values: [worker-9] }]
      preferredDuringSchedulingIgnoredDuringExecution:
        - { weight: 40, preference: { matchExpressions: [{ key: example.com/age, operator: Lt, values: ["3"] }] } }
  containers: [{ name: shop, image: "example.com/shop:1" }]
---
apiVersion: v1
kind: Pod
metadata: { name: pod-affinity, labels: { app: shop, revision: a1, tenant: blue } }
spec:
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector: { matchLabels: { app: cache } }
          namespaces: [shop, shared]
          topologyKey: topology.kubernetes.io/zone
          matchLabelKeys: [revision]
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 10
          podAffinityTerm:
            labelSelector: { matchExpressions: [{ key: tier, operator: Exists }] }
            namespaceSelector: { matchLabels: { team: shop } }
            topologyKey: example.com/rack
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector: { matchExpressions: [{ key: app, operator: In, values: [shop, batch] }] }
          namespaceSelector: {}
          topologyKey: kubernetes.io/hostname
          mismatchLabelKeys: [tenant]
      preferredDuringSchedulingIgnoredDuringExecution:
        - { weight: 100, podAffinityTerm: { topologyKey: example.com/rack } }
  containers: [{ name: shop, image: "example.com/shop:1" }]
---
apiVersion: v1
kind: Pod
metadata: { name: spread, labels: { app: shop, revision: a1 } }
spec:
  topologySpreadConstraints:
    - maxSkew: 1
      minDomains: 3
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
      labelSelector: { matchLabels: { app: shop } }
      matchLabelKeys: [revision]
      nodeAffinityPolicy: Honor
      nodeTaintsPolicy: Ignore
    - maxSkew: 2
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
      labelSelector: { matchExpressions: [{ key: app, operator: NotIn, values: [batch] }] }
  containers: [{ name: shop, image: "example.com/shop:1" }]
---
apiVersion: v1
kind: Pod
metadata: { name: shared-budget }
spec:
  resources: { limits: { cpu: "2", memory: 1Gi }, requests: { cpu: 1500m } }
  initContainers:
    - name: proxy
      image: example.com/proxy:1
      restartPolicy: Always
      resources: { limits: { cpu: 500m, memory: 128Mi, hugepages-2Mi: 4Mi } }
    - { name: migrate, image: "example.com/migrate:1", resources: { requests: { cpu: "1", memory: 512Mi } } }
  containers:
    - name: shop
      image: example.com/shop:1
      resources: { requests: { cpu: "1" }, limits: { cpu: "2", memory: 256Mi, hugepages-2Mi: 8Mi } }
