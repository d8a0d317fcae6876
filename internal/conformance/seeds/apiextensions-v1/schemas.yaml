apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: racks.shop.example.com }
spec:
  group: shop.example.com
  scope: Namespaced
  names: { plural: racks, kind: Rack }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          oneOf:
            - required: [slots]
              properties: { slots: { items: { required: [row] } } }
            - not: { required: [slots] }
          properties:
            slots:
              type: array
              x-kubernetes-list-type: map
              x-kubernetes-list-map-keys: [row, side]
              items:
                type: object
                required: [row]
                properties:
                  row: { type: integer }
                  side: { type: string, default: left }
            sizes:
              type: array
              x-kubernetes-list-type: set
              items: { type: object, x-kubernetes-map-type: atomic }
            grid:
              type: array
              x-kubernetes-list-type: set
              items: { type: array, x-kubernetes-list-type: atomic, items: { type: number } }
            port:
              x-kubernetes-int-or-string: true
              anyOf: [{ type: integer }, { type: string }]
              default: http
            width:
              x-kubernetes-int-or-string: true
              allOf:
                - anyOf: [{ type: integer }, { type: string }]
                - pattern: ^\d+%?$
            template:
              type: object
              x-kubernetes-embedded-resource: true
              properties:
                kind: { type: string, default: Lamp }
                metadata:
                  type: object
                  properties:
                    labels: { type: object, additionalProperties: { type: string } }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: orders.shop.example.com }
spec:
  group: shop.example.com
  scope: Namespaced
  names: { plural: orders, kind: Order }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            code: { type: string, pattern: '^(?i)[[:alpha:]]{2}-\pN+$', minLength: 4, maxLength: 8, default: AB-12 }
            due: { type: string, format: date-time, default: "2030-01-31T12:00:00Z" }
            discount: { type: number, minimum: 0, exclusiveMinimum: true, maximum: 1, multipleOf: 0.25, default: 0.5 }
            lines:
              type: array
              minItems: 1
              maxItems: 2
              default: [{ item: lamp, count: 2 }]
              items:
                type: object
                required: [item]
                maxProperties: 2
                properties:
                  item: { type: string }
                  count: { type: integer, multipleOf: 2 }
            delivery:
              type: object
              default: { pickup: true, notes: { door: back } }
              oneOf: [{ required: [pickup] }, { required: [address] }]
              properties:
                pickup: { type: boolean }
                address: { type: string, nullable: true }
                notes: { type: object, additionalProperties: { type: string, not: { enum: [""] } } }
            receipt:
              type: object
              x-kubernetes-embedded-resource: true
              x-kubernetes-preserve-unknown-fields: true
              default: { apiVersion: v1, kind: ConfigMap, data: { total: "0" } }
