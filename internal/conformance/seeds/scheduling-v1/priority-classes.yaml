apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: { name: urgent, labels: { team: platform } }
value: 1000000000
description: For the checkout
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: { name: spare-time }
value: -10
globalDefault: false
preemptionPolicy: Never
