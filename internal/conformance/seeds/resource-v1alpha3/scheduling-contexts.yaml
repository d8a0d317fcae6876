apiVersion: resource.k8s.io/v1alpha3
kind: PodSchedulingContext
metadata: { name: trainer-0 }
spec: { selectedNode: node-a, potentialNodes: [node-a, node-b] }
status:
  resourceClaims: [{ name: gpus, unsuitableNodes: [node-b] }]
