apiVersion: v1
kind: Event
metadata: { name: "shop.17a:scaled", namespace: default }
involvedObject: { apiVersion: apps/v1, kind: Deployment, name: shop, namespace: default }
type: Normal
reason: Scaled
message: Now at three replicas
count: 2
firstTimestamp: "2026-03-01T08:00:00Z"
lastTimestamp: "2026-03-01T08:05:00Z"
source: { component: autoscaler, host: rack1 }
---
apiVersion: v1
kind: Event
metadata: { name: rack1.17b, namespace: default }
involvedObject: { kind: Pod, name: shop-0, namespace: default }
related: { kind: Pod, name: db-0, namespace: shop }
eventTime: "2026-03-01T08:00:00.000000Z"
reportingComponent: example.com/drainer
reportingInstance: drainer-0
action: Drain
reason: Maintenance
message: Draining for a kernel update
series: { count: 2, lastObservedTime: "2026-03-01T08:01:00.000000Z" }
