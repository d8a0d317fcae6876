apiVersion: authentication.k8s.io/v1
kind: TokenReview
spec: { token: not-a-real-token, audiences: [shop] }
---
apiVersion: authentication.k8s.io/v1
kind: SelfSubjectReview
metadata: { name: who-am-i }
