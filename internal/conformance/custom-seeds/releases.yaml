# CEL that needs Kubernetes 1.34: semantic versions, named formats and loops with two variables.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: releases.conformance.example.com
spec:
  group: conformance.example.com
  scope: Namespaced
  names: { kind: Release, plural: releases }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                version:
                  type: string
                  maxLength: 40
                  x-kubernetes-validations:
                    - rule: isSemver(self, true) && semver(self, true).major() >= 1
                    - rule: "!semver(self, true).isLessThan(semver(oldSelf, true))"
                      reason: FieldValueForbidden
                name:
                  type: string
                  maxLength: 300
                  x-kubernetes-validations:
                    - rule: "!format.dns1123Subdomain().validate(self).hasValue()"
                labels:
                  type: object
                  maxProperties: 8
                  additionalProperties: { type: string, maxLength: 100 }
                  x-kubernetes-validations:
                    - rule: self.all(key, value, key != value)
                key:
                  type: string
                  maxLength: 400
                  x-kubernetes-validations:
                    - rule: "!format.qualifiedName().validate(self).hasValue()"
---
apiVersion: conformance.example.com/v1
kind: Release
metadata:
  name: shop
spec:
  version: v1.2.3-rc.1
  name: shop.example.com
  labels: { channel: stable }
  key: example.com/channel
