apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: { name: shop-checks }
webhooks:
  - name: lamps.shop.example.com
    admissionReviewVersions: [v1, v1beta1]
    sideEffects: None
    failurePolicy: Ignore
    matchPolicy: Exact
    timeoutSeconds: 30
    clientConfig:
      service: { namespace: shop, name: checks, path: /v1/lamps.check/, port: 8443 }
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJKVENCMktBREFnRUNBaFFvSUdRWTNjeWpUMHVUakpSZnRhMytkQXRIeERBRkJnTXJaWEF3R0RFV01CUUcKQTFVRUF3d05SWGhoYlhCc1pTQkRRU0JsWkRBZ0Z3MHlOakV5TWpVeE1qUTVNREZhR0E4eU1USTJNVEl3TVRFeQpORGt3TVZvd0dERVdNQlFHQTFVRUF3d05SWGhoYlhCc1pTQkRRU0JsWkRBcU1BVUdBeXRsY0FNaEFJUDAyMFdGCkthNkJOd2xqOFA3RUZXQ1AvZEZRS3NwTW1objZYMjZVMG92RG96SXdNREFQQmdOVkhSTUJBZjhFQlRBREFRSC8KTUIwR0ExVWREZ1FXQkJTbzRlQllvbDllOGtxcndVbTFMZlRCWTNDemlUQUZCZ01yWlhBRFFRQldNczY2SG1VWQppTXRrb2ZSV0poM04wdDdqZEVvSDBRK2dodURiQjVQSFFjZTJsM1oxeGpQaEF1d21QQTNLUjU5YWFnTUpwZG81CktCblF2Tm5idTRBTwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    rules:
      - operations: [CREATE, UPDATE]
        apiGroups: [shop.example.com, depot.example.com]
        apiVersions: [v1, v2]
        resources: [lamps, lamps/status, shelves/*, "*/scale"]
        scope: Namespaced
    namespaceSelector:
      matchExpressions: [{ key: example.com/tier, operator: In, values: [web] }]
    objectSelector:
      matchLabels: { example.com/checked: "true" }
    matchConditions:
      - { name: example.com/no-dry-run, expression: "!request.dryRun" }
      - { name: named, expression: request.name != '' }
  - name: shelves.shop.example.com
    admissionReviewVersions: [v2, v1]
    sideEffects: NoneOnDryRun
    clientConfig: { url: "https://127.0.0.1:1/shelves" }
    rules:
      - { operations: ["*"], apiGroups: [shop.example.com], apiVersions: ["*"], resources: ["*", shelves/status] }
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: { name: shop-defaults }
webhooks:
  - name: lamps.shop.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    reinvocationPolicy: IfNeeded
    clientConfig:
      service: { namespace: shop, name: defaults }
    rules:
      - { operations: [CREATE], apiGroups: [shop.example.com], apiVersions: [v1], resources: ["*/*"], scope: Cluster }
    matchConditions: [{ name: always, expression: "true" }]
  - name: shelves.shop.example.com
    admissionReviewVersions: [v1beta1]
    sideEffects: NoneOnDryRun
    timeoutSeconds: 1
    clientConfig: { url: "https://[::1]:1/a%20b" }
