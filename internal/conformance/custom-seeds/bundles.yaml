# Kubernetes' extensions: list types, free-form JSON, embedded resources, and the status and scale subresources.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: bundles.conformance.example.com
spec:
  group: conformance.example.com
  scope: Cluster
  names: { kind: Bundle, plural: bundles }
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
        scale: { specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas }
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                replicas: { type: integer }
                zones:
                  type: array
                  x-kubernetes-list-type: set
                  items: { type: string }
                ports:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [port, protocol]
                  items:
                    type: object
                    required: [port]
                    properties:
                      port: { type: integer, minimum: 1, maximum: 65535 }
                      protocol: { type: string, enum: [TCP, UDP], default: TCP }
                      targetPort: { x-kubernetes-int-or-string: true }
                groups:
                  type: object
                  additionalProperties:
                    type: array
                    x-kubernetes-list-type: set
                    items: { type: integer }
                values: { x-kubernetes-preserve-unknown-fields: true }
                settings:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties:
                    log:
                      type: object
                      properties:
                        level: { type: string, default: info }
                flags: { type: object, additionalProperties: true }
                manifests:
                  type: array
                  items:
                    type: object
                    x-kubernetes-embedded-resource: true
                    x-kubernetes-preserve-unknown-fields: true
                template:
                  type: object
                  x-kubernetes-embedded-resource: true
                  properties:
                    data:
                      type: object
                      additionalProperties: { type: string }
            status:
              type: object
              default: { replicas: 0 }
              properties:
                replicas: { type: integer, minimum: 0 }
---
apiVersion: conformance.example.com/v1
kind: Bundle
metadata:
  name: shop
  finalizers: [cleanup]
spec:
  replicas: 2
  zones: [zone-a, zone-b]
  ports:
    - { port: 53, targetPort: dns }
    - { port: 53, protocol: UDP, targetPort: 5353 }
  groups:
    admins: [1, 2]
  values: { image: { tag: v1 }, args: [1, null, two] }
  settings:
    log: {}
    extra: { deep: [{ a: 1 }] }
  flags: { fast: true, sizes: [1, 2] }
  manifests:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: Web:1
        namespace: shop
        labels: { app: web }
      spec: { replicas: 1 }
  template:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      generateName: settings-
      annotations: { example.com/note: kept }
    data: { key: value }
status: { replicas: 2 }
