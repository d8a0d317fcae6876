apiVersion: v1
kind: Node
metadata:
  name: rack1.example.com
  labels: { topology.kubernetes.io/zone: a }
spec:
  podCIDR: 10.244.1.0/24
  podCIDRs: [10.244.1.0/24, "2001:db8:1::/64"]
  providerID: metal://rack1
  externalID: rack1
  unschedulable: true
  taints:
    - { key: example.com/gpu, value: present, effect: NoSchedule }
    - { key: example.com/gpu, effect: NoExecute, timeAdded: "2026-03-01T08:00:00Z" }
status:
  capacity: { cpu: "8", memory: 32Gi, pods: "110", example.com/gpu: "2" }
  allocatable: { cpu: 7500m, pods: "100" }
  addresses: [{ type: InternalIP, address: 192.0.2.1 }, { type: Hostname, address: rack1 }]
  conditions: [{ type: Ready, status: "True" }]
---
apiVersion: v1
kind: Node
metadata:
  name: rack2
  annotations:
    scheduler.alpha.kubernetes.io/taints: '[{"key":"old","effect":"NoSchedule"}]'
    scheduler.alpha.kubernetes.io/preferAvoidPods: '{"preferAvoidPods":[{"podSignature":{"podController":{"controller":true}}}]}'
spec:
  configSource: { configMap: { name: kubelet, namespace: kube-system, kubeletConfigKey: config } }
status:
  capacity: { cpu: "2" }
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: { team: retail }
spec:
  finalizers: [example.com/backup]
