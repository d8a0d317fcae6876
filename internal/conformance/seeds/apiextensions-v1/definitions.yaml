apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: lamps.shop.example.com }
spec:
  group: shop.example.com
  scope: Namespaced
  names: { plural: lamps, kind: Lamp, shortNames: [lp], categories: [shop] }
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
        scale: { specReplicasPath: .spec.count, statusReplicasPath: .status.count, labelSelectorPath: .status.selector }
      additionalPrinterColumns:
        - { name: Count, type: integer, format: int32, priority: 1, jsonPath: .spec.count, description: How many }
      selectableFields: [{ jsonPath: .spec.colour }, { jsonPath: .spec.tags.room }]
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            apiVersion: { type: string }
            kind: { type: string }
            metadata:
              type: object
              properties: { name: { type: string, maxLength: 40 } }
            spec:
              type: object
              x-kubernetes-validations:
                - { rule: "true", message: Always, reason: FieldValueForbidden, fieldPath: ".tags['a.b']" }
              properties:
                count: { type: integer, minimum: 1, maximum: 10, default: 2 }
                colour: { type: string, enum: [red, green], default: red }
                tags:
                  type: object
                  x-kubernetes-map-type: granular
                  additionalProperties: { type: string }
            status:
              type: object
              x-kubernetes-preserve-unknown-fields: true
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: shelves.shop.k8s.io
  annotations: { api-approved.kubernetes.io: "https://example.com/reviews/1#approved" }
spec:
  group: shop.k8s.io
  scope: Cluster
  names: { plural: shelves, singular: shelf, kind: Shelf, listKind: Shelves }
  conversion:
    strategy: Webhook
    webhook:
      conversionReviewVersions: [v1, v1beta1]
      clientConfig:
        service: { namespace: shop, name: convert, path: /shelves }
        caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJKVENCMktBREFnRUNBaFFvSUdRWTNjeWpUMHVUakpSZnRhMytkQXRIeERBRkJnTXJaWEF3R0RFV01CUUcKQTFVRUF3d05SWGhoYlhCc1pTQkRRU0JsWkRBZ0Z3MHlOakV5TWpVeE1qUTVNREZhR0E4eU1USTJNVEl3TVRFeQpORGt3TVZvd0dERVdNQlFHQTFVRUF3d05SWGhoYlhCc1pTQkRRU0JsWkRBcU1BVUdBeXRsY0FNaEFJUDAyMFdGCkthNkJOd2xqOFA3RUZXQ1AvZEZRS3NwTW1objZYMjZVMG92RG96SXdNREFQQmdOVkhSTUJBZjhFQlRBREFRSC8KTUIwR0ExVWREZ1FXQkJTbzRlQllvbDllOGtxcndVbTFMZlRCWTNDemlUQUZCZ01yWlhBRFFRQldNczY2SG1VWQppTXRrb2ZSV0poM04wdDdqZEVvSDBRK2dodURiQjVQSFFjZTJsM1oxeGpQaEF1d21QQTNLUjU5YWFnTUpwZG81CktCblF2Tm5idTRBTwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  versions:
    - name: v1beta1
      served: true
      storage: false
      deprecated: true
      deprecationWarning: Move to v1
      additionalPrinterColumns: [{ name: Age, type: date, jsonPath: .metadata.creationTimestamp }]
      schema:
        openAPIV3Schema: { type: object, x-kubernetes-preserve-unknown-fields: true }
    - name: v1
      served: true
      storage: true
      subresources: { status: {} }
      selectableFields: [{ jsonPath: .full }]
      schema:
        openAPIV3Schema:
          type: object
          properties: { full: { type: boolean, nullable: true } }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: crates.shop.example.com }
spec:
  group: shop.example.com
  scope: Namespaced
  names: { plural: crates, kind: Crate }
  conversion:
    strategy: Webhook
    webhook:
      conversionReviewVersions: [v1]
      clientConfig: { url: "https://127.0.0.1:1/crates" }
  versions:
    - { name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object } } }
    - { name: v2, served: false, storage: false, schema: { openAPIV3Schema: { type: object } } }
