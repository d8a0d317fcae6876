apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: { name: v1beta1.metrics.example.com }
spec:
  group: metrics.example.com
  version: v1beta1
  groupPriorityMinimum: 100
  versionPriority: 15
  service: { namespace: monitoring, name: adapter, port: 6443 }
  caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJKVENCMktBREFnRUNBaFFvSUdRWTNjeWpUMHVUakpSZnRhMytkQXRIeERBRkJnTXJaWEF3R0RFV01CUUcKQTFVRUF3d05SWGhoYlhCc1pTQkRRU0JsWkRBZ0Z3MHlOakV5TWpVeE1qUTVNREZhR0E4eU1USTJNVEl3TVRFeQpORGt3TVZvd0dERVdNQlFHQTFVRUF3d05SWGhoYlhCc1pTQkRRU0JsWkRBcU1BVUdBeXRsY0FNaEFJUDAyMFdGCkthNkJOd2xqOFA3RUZXQ1AvZEZRS3NwTW1objZYMjZVMG92RG96SXdNREFQQmdOVkhSTUJBZjhFQlRBREFRSC8KTUIwR0ExVWREZ1FXQkJTbzRlQllvbDllOGtxcndVbTFMZlRCWTNDemlUQUZCZ01yWlhBRFFRQldNczY2SG1VWQppTXRrb2ZSV0poM04wdDdqZEVvSDBRK2dodURiQjVQSFFjZTJsM1oxeGpQaEF1d21QQTNLUjU5YWFnTUpwZG81CktCblF2Tm5idTRBTwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: { name: v2.usage.example.com }
spec:
  group: usage.example.com
  version: v2
  groupPriorityMinimum: 20000
  versionPriority: 1000
  service: { namespace: monitoring, name: usage }
  insecureSkipTLSVerify: true
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: { name: v1.shelves.example.com }
spec: { group: shelves.example.com, version: v1, groupPriorityMinimum: 1, versionPriority: 1 }
