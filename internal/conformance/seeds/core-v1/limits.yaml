apiVersion: v1
kind: LimitRange
metadata: { name: bounds }
spec:
  limits:
    - type: Container
      min: { cpu: 50m, memory: 16Mi, ephemeral-storage: 1Mi }
      max: { cpu: "4", memory: 8Gi, example.com/gpu: "2", hugepages-2Mi: 8Mi }
      default: { cpu: 500m, example.com/gpu: "1" }
      defaultRequest: { cpu: 100m, example.com/gpu: "1" }
      maxLimitRequestRatio: { cpu: "10", memory: 1500m }
    - { type: Pod, min: { cpu: 100m }, max: { cpu: "8" }, maxLimitRequestRatio: { cpu: "80" } }
    - { type: PersistentVolumeClaim, min: { storage: 1Gi } }
    - { type: example.com/Image, max: { storage: 2Gi }, default: { storage: 1Gi } }
---
apiVersion: v1
kind: ResourceQuota
metadata: { name: team }
spec:
  hard:
    requests.cpu: "20"
    limits.ephemeral-storage: 40Gi
    requests.hugepages-2Mi: 1Gi
    requests.example.com/gpu: "4"
    services.nodeports: "0"
    count/jobs.batch: "50"
    fast.storageclass.storage.k8s.io/requests.storage: 500Gi
---
apiVersion: v1
kind: ResourceQuota
metadata: { name: batch }
spec:
  hard: { pods: "10", limits.memory: 16Gi }
  scopes: [Terminating, NotBestEffort]
  scopeSelector:
    matchExpressions:
      - { scopeName: PriorityClass, operator: In, values: [low] }
      - { scopeName: CrossNamespacePodAffinity, operator: Exists }
      - { scopeName: Terminating, operator: Exists }
---
apiVersion: v1
kind: ResourceQuota
metadata: { name: best-effort }
spec:
  hard: { pods: "5" }
  scopes: [BestEffort]
---
apiVersion: v1
kind: ResourceQuota
metadata: { name: gold-volumes }
spec:
  hard: { persistentvolumeclaims: "3", requests.storage: 1Ti }
  scopeSelector:
    matchExpressions: [{ scopeName: VolumeAttributesClass, operator: NotIn, values: [bronze] }]
