# OpenAPI keywords: types, bounds, formats, patterns, enums, defaults, nulls and alternatives.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: schedules.conformance.example.com
spec:
  group: conformance.example.com
  scope: Namespaced
  names: { kind: Schedule, plural: schedules }
  versions:
    - name: v1alpha1
      served: false
      storage: false
      schema:
        openAPIV3Schema: { type: object }
    - name: v1beta1
      served: true
      storage: false
      deprecated: true
      schema: &schema
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            metadata:
              type: object
              properties:
                name: { type: string, maxLength: 40, pattern: "^[a-z]" }
            spec:
              type: object
              required: [target]
              properties:
                mode: { type: string, enum: [Full, Incremental], default: Full }
                keep: { type: integer, format: int32, minimum: 1, maximum: 365, default: 7 }
                bytes: { type: integer, format: int64, minimum: 0, multipleOf: 512 }
                ratio: { type: number, minimum: 0, exclusiveMinimum: true, maximum: 1.5, exclusiveMaximum: true }
                level: { type: integer, enum: [1, 2, 10] }
                paused: { type: boolean, default: false }
                note: { type: string, nullable: true, minLength: 2, maxLength: 30 }
                owner: { type: string, nullable: true, default: nobody }
                slug: { type: string, pattern: '^\pL[[:alnum:]-]*$' }
                limit:
                  x-kubernetes-int-or-string: true
                  anyOf: [{ type: integer }, { type: string }]
                  pattern: '^\d+(%|[KMG]i)$'
                startTime: { type: string, format: date-time }
                day: { type: string, format: date }
                timeout: { type: string, format: duration }
                uid: { type: string, format: uuid }
                email: { type: string, format: email }
                url: { type: string, format: uri }
                hostname: { type: string, format: hostname }
                cidr: { type: string, format: cidr }
                mac: { type: string, format: mac }
                caBundle: { type: string, format: byte }
                cron: { type: string, format: cron }
                ip:
                  type: string
                  anyOf: [{ format: ipv4 }, { format: ipv6 }]
                prefix:
                  type: string
                  allOf: [{ pattern: "^/" }, { maxLength: 20 }]
                  not: { enum: [/] }
                target:
                  type: object
                  oneOf: [{ required: [bucket] }, { required: [volume] }]
                  properties:
                    bucket: { type: string, minLength: 3 }
                    volume:
                      type: object
                      required: [claim]
                      properties:
                        claim: { type: string }
                        readOnly: { type: boolean, default: true }
                retry:
                  type: object
                  default: {}
                  properties:
                    attempts: { type: integer, default: 3 }
                hours:
                  type: array
                  minItems: 1
                  maxItems: 4
                  items: { type: integer, minimum: 0, maximum: 23, default: 0 }
                tags:
                  type: object
                  minProperties: 1
                  maxProperties: 3
                  additionalProperties: { type: string, maxLength: 10 }
            status:
              type: object
              properties:
                phase: { type: string, enum: [Idle, Running] }
    - name: v1
      served: true
      storage: true
      schema: *schema
---
apiVersion: conformance.example.com/v1
kind: Schedule
metadata:
  name: nightly
  labels: { team: storage }
spec:
  mode: Incremental
  keep: 30
  bytes: 1024
  ratio: 0.5
  level: 2
  paused: true
  note: null
  owner: null
  slug: éte-1
  limit: 25%
  startTime: "2030-01-31T12:00:00Z"
  day: "2030-01-31"
  timeout: 1h30m
  uid: 123e4567-e89b-42d3-a456-426614174000
  email: storage@example.com
  url: https://example.com/hooks?id=1
  hostname: backup.example.com
  cidr: 192.0.2.0/24
  mac: 00:00:5e:00:53:01
  caBundle: YWJj
  cron: "@daily"
  ip: 192.0.2.7
  prefix: /daily
  target: { bucket: archive }
  retry: { attempts: 1 }
  hours: [0, 12]
  tags: { tier: cold }
status: { phase: Idle }
---
apiVersion: conformance.example.com/v1beta1
kind: Schedule
metadata:
  name: weekly
spec:
  note: on Sundays
  limit: 3
  ip: 2001:db8::1
  target:
    volume: { claim: data }
