# CEL rules: each function library, messages, reasons, field paths, escaped names and transition rules.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: routers.conformance.example.com
spec:
  group: conformance.example.com
  scope: Namespaced
  names: { kind: Router, plural: routers }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-validations:
            - rule: self.metadata.name.startsWith('edge')
          properties:
            spec:
              type: object
              x-kubernetes-validations:
                - rule: self.min <= self.max
                  messageExpression: "'min may be at most %d'.format([self.max])"
                  fieldPath: .min
                - rule: has(self.cidr) || !has(self.ip)
                  message: an address needs a range
                  reason: FieldValueRequired
                  fieldPath: .cidr
                - rule: "!has(self.cidr) || !self.?ip.hasValue() || cidr(self.cidr).containsIP(self.ip)"
                  reason: FieldValueForbidden
                - rule: self.?x__dash__weight.orValue(0.5) < 1.0 && self.?__namespace__.orValue('') != 'alpha'
                - rule: "!has(self.activeZones) || sets.contains(self.zones, self.activeZones)"
                  fieldPath: "['activeZones']"
                - rule: has(self.class) || !has(oldSelf.class)
              properties:
                min: { type: integer, default: 1 }
                max: { type: integer }
                x-weight: { type: number }
                namespace: { type: string, maxLength: 63 }
                class:
                  type: string
                  maxLength: 63
                  x-kubernetes-validations:
                    - rule: self == oldSelf
                revision:
                  type: integer
                  x-kubernetes-validations:
                    - rule: "oldSelf.hasValue() ? self >= oldSelf.value() : self < 100"
                      optionalOldSelf: true
                cidr:
                  type: string
                  maxLength: 50
                  x-kubernetes-validations:
                    - rule: isCIDR(self) && cidr(self).prefixLength() >= 8
                ip:
                  type: string
                  maxLength: 50
                  x-kubernetes-validations:
                    - rule: ip.isCanonical(self) && ip(self).isGlobalUnicast()
                url:
                  type: string
                  maxLength: 200
                  x-kubernetes-validations:
                    - rule: isURL(self)
                    - rule: url(self).getScheme() == 'https' && url(self).getHostname() != ''
                memory:
                  x-kubernetes-int-or-string: true
                  x-kubernetes-validations:
                    - rule: "type(self) == int ? self > 0 : quantity(self).isLessThan(quantity('8Gi'))"
                timeout:
                  type: string
                  format: duration
                  x-kubernetes-validations:
                    - rule: self >= duration('1s') && self <= duration('24h')
                expiryTime:
                  type: string
                  format: date-time
                  x-kubernetes-validations:
                    - rule: self > timestamp('2020-01-01T00:00:00Z')
                path:
                  type: string
                  maxLength: 100
                  x-kubernetes-validations:
                    - rule: self.matches('^/[^ ]*$') && self.split('/').all(part, part != '..')
                    - rule: self.findAll('[A-Z]').size() < 3 && self.lowerAscii().indexOf('%') < 0
                      reason: FieldValueForbidden
                steps:
                  type: array
                  maxItems: 10
                  items: { type: integer }
                  x-kubernetes-validations:
                    - rule: self.isSorted() && self.sum() <= 100 && self.min() > 0
                zones:
                  type: array
                  maxItems: 10
                  x-kubernetes-list-type: set
                  items: { type: string, maxLength: 63 }
                  x-kubernetes-validations:
                    - rule: self == oldSelf
                activeZones:
                  type: array
                  maxItems: 10
                  items: { type: string, maxLength: 63 }
                backends:
                  type: array
                  maxItems: 10
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  x-kubernetes-validations:
                    - rule: self.all(a, self.exists_one(b, a.port == b.port))
                      reason: FieldValueDuplicate
                  items:
                    type: object
                    required: [name]
                    properties:
                      name: { type: string, maxLength: 63 }
                      port:
                        type: integer
                        x-kubernetes-validations:
                          - rule: self == oldSelf
                limits:
                  type: object
                  maxProperties: 10
                  additionalProperties:
                    type: integer
                    x-kubernetes-validations:
                      - rule: self % 2 == 0
                  x-kubernetes-validations:
                    - rule: self.all(key, key.size() <= 20)
---
apiVersion: conformance.example.com/v1
kind: Router
metadata:
  name: edge-1
spec:
  min: 2
  max: 5
  x-weight: 0.25
  namespace: shop
  class: public
  revision: 3
  cidr: 192.0.2.0/24
  ip: 192.0.2.7
  url: https://example.com:8443/health?full=1
  memory: 512Mi
  timeout: 30s
  expiryTime: "2030-01-31T12:00:00Z"
  path: /api/v1
  steps: [10, 40, 50]
  zones: [zone-a, zone-b]
  activeZones: [zone-b]
  backends:
    - { name: web, port: 80 }
    - { name: api, port: 8080 }
  limits: { connections: 100 }
---
apiVersion: conformance.example.com/v1
kind: Router
metadata:
  name: edge-2
spec:
  max: 1
  memory: 1024
  cidr: 2001:db8::/64
  ip: 2001:db8::1
