apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: { name: plain }
handler: runc
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata:
  name: sandbox.example.com
  labels: { example.com/isolation: strong, team: platform }
  annotations: { example.com/purpose: "Runs code that we do not trust" }
  finalizers: [example.com/drain]
  ownerReferences:
    - {
        apiVersion: example.com/v1,
        kind: Sandbox,
        name: main,
        uid: 7d1f0c52-3b0e-4f55-9a41-0c6a5e1b2d01,
        controller: true,
        blockOwnerDeletion: true,
      }
    - { apiVersion: v1, kind: Namespace, name: shop, uid: 7d1f0c52-3b0e-4f55-9a41-0c6a5e1b2d02 }
handler: micro-vm
overhead:
  podFixed: { cpu: 250m, memory: 120Mi, hugepages-2Mi: 4Mi, example.com/slot: 1 }
scheduling:
  nodeSelector: { example.com/sandbox: "true", kubernetes.io/os: linux }
  tolerations:
    - { key: example.com/sandbox, operator: Equal, value: "true", effect: NoSchedule }
    - { key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 120 }
    - { operator: Exists }
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: { generateName: wasm- }
handler: wasm
overhead: { podFixed: { ephemeral-storage: 1Gi } }
